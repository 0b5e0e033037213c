#include "play/channel.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "play/signals.h"
#include "play/talk.h"

enum { SLICE_MILLISECONDS = 50 };

/* A longer gap than this means that we were suspended, which is not the other's fault. */
static const double longest_gap = 0.25;

void channel_allow(Channel *channel, double seconds) {
    channel->limited = true;
    channel->patience = seconds;
    channel->checked = clock_seconds();
}

static Flow await(Channel *channel, struct pollfd wanted) {
    for (;;) {
        if (signals_came())
            return FLOW_INTERRUPTED;
        if (channel->limited && channel->patience <= 0)
            return FLOW_LATE;
        int ready = poll(&wanted, 1, SLICE_MILLISECONDS);
        double now = clock_seconds();
        channel->patience -=
            now - channel->checked < longest_gap ? now - channel->checked : longest_gap;
        channel->checked = now;
        if (ready > 0 && !signals_came())
            return FLOW_GOOD;
    }
}

static bool may_retry(ssize_t count) {
    return count < 0 && (errno == EINTR || errno == EAGAIN);
}

static Flow refill(Channel *channel) {
    Flow flow;
    while ((flow = await(channel, (struct pollfd){channel->in, POLLIN, 0})) == FLOW_GOOD) {
        ssize_t got = read(channel->in, channel->block, sizeof channel->block);
        if (may_retry(got))
            continue;
        channel->at = 0;
        channel->length = got > 0 ? (size_t)got : 0;
        return got > 0 ? FLOW_GOOD : signals_came() ? FLOW_INTERRUPTED : FLOW_CLOSED;
    }
    return flow;
}

Flow channel_read(Channel *channel) {
    Buffer *line = &channel->line;
    if (channel->whole)
        buffer_clear(line);
    for (channel->whole = false; !channel->whole;) {
        Flow flow = channel->at < channel->length ? FLOW_GOOD : refill(channel);
        if (flow != FLOW_GOOD && (flow != FLOW_CLOSED || line->length == 0))
            return flow;
        char next = (char)(flow == FLOW_CLOSED ? '\n' : channel->block[channel->at++]);
        channel->whole = next == '\n' || next == '\r';
        if (!channel->whole && next != '\0' && line->length < channel->longest)
            buffer_char(line, next);
    }
    while (line->length > 0 && is_blank(line->data[line->length - 1]))
        line->length--;
    need_memory(!line->failed);
    return FLOW_GOOD;
}

Flow channel_write(Channel *channel, const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        Flow flow = await(channel, (struct pollfd){channel->out, POLLOUT, 0});
        if (flow != FLOW_GOOD)
            return flow;
        ssize_t written = write(channel->out, text, left);
        if (may_retry(written))
            continue;
        if (written < 0)
            return FLOW_CLOSED;
        text += written;
        left -= (size_t)written;
    }
    return FLOW_GOOD;
}

void channel_say_last(const Channel *channel, const char *text) {
    while (write(channel->out, text, strlen(text)) < 0 && errno == EINTR)
        continue;
}
