/* One game on the screen: where in it we are, and the buttons and keys that change that. */

class Viewer {
    /**
     * @param {Game} game
     * @param {() => void} moved called when the user has changed what the address holds
     */
    constructor(game, moved) {
        this.game = game;
        this.moved = moved;
        this.moment = game.start;
        /** How many handfuls of the move have been sown; 0 for the whole move. */
        this.handful = 0;
        this.byHandfuls = false;
        this.turned = false;
        this.board = new Board();
        this.sheet = new Sheet((moment) => this.go(moment));
        this.graph = new Graph((ply) => this.go(this.game.main[ply]));

        /** @type {[button: string, key: string, action: () => void][]} */
        this.actions = [
            ["first", "home", () => this.go(this.game.start)],
            ["back", "arrowleft", () => this.back()],
            ["forward", "arrowright", () => this.forward()],
            ["last", "end", () => this.go(this.game.end)],
            ["flip", "f", () => this.flip()],
            ["handfuls", "h", () => this.toggleHandfuls()],
        ];
        for (const [button, , action] of this.actions) byId(button).addEventListener("click", action);
    }

    /** @param {Game} game */
    open(game) {
        const { article } = game;
        this.game = game;
        byId("heading").replaceChildren(...copyOf(article, "h2").flatMap((heading) => [...heading.childNodes]));
        byId("tags").replaceChildren(...copyOf(article, "dl"));
        byId("fault").replaceChildren(...copyOf(article, ".fault"));
        byId("handfuls").hidden = !game.hasRelays;
        this.board.open(game);
        this.sheet.open(game);
        this.graph.open(game);
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        if (event.altKey || event.ctrlKey || event.metaKey) return;
        const key = event.key.toLowerCase();
        const action = this.actions.find((candidate) => candidate[1] === key);
        const choices = this.moment.previous ? this.moment.previous.choices : [];
        if (action) {
            action[2]();
        } else if ((key === "arrowdown" || key === "arrowup") && choices.length > 1) {
            const step = key === "arrowdown" ? 1 : choices.length - 1;
            this.go(choices[(choices.indexOf(this.moment) + step) % choices.length]);
        } else {
            return;
        }
        event.preventDefault();
    }

    forward() {
        const { moment, handful } = this;
        if (handful > 0) this.go(moment, handful < moment.handfuls.length ? handful + 1 : 0);
        else if (moment.next) this.go(moment.next, this.byHandfuls && moment.next.handfuls.length > 0 ? 1 : 0);
    }

    back() {
        const { moment, handful } = this;
        const earlier = handful > 0 ? handful - 1 : this.byHandfuls ? moment.handfuls.length : 0;
        if (earlier > 0) this.go(moment, earlier);
        else if (moment.previous) this.go(moment.previous);
    }

    flip() {
        this.turned = !this.turned;
        this.go(this.moment, this.handful);
    }

    /** On a relay, it starts that from its first handful. */
    toggleHandfuls() {
        if (!this.game.hasRelays) return;
        this.byHandfuls = !this.byHandfuls;
        this.go(this.moment, this.byHandfuls && this.moment.handfuls.length > 0 ? 1 : 0);
    }

    /** @param {Moment} moment */
    go(moment, handful = 0) {
        this.show(moment, handful, this.game.frame(this.moment, this.handful).state);
        this.moved();
    }

    /**
     * @param {Moment} moment
     * @param {number} handful
     * @param {State} [before] what was shown until now
     */
    show(moment, handful, before) {
        const frame = this.game.frame(moment, handful);
        this.moment = moment;
        this.handful = handful;
        if (handful > 0) this.byHandfuls = true;
        this.board.show(this.game, frame, before || frame.state, this.turned);
        this.graph.show(moment);
        byId("caption").replaceChildren(...this.caption(frame));
        byId("handfuls").setAttribute("aria-pressed", String(this.byHandfuls));
        // A button that was really disabled would lose the keyboard's focus.
        const idle = {
            first: !moment.previous,
            back: !moment.previous,
            forward: !moment.next && handful === 0,
            last: moment === this.game.end && handful === 0,
        };
        for (const [id, isIdle] of Object.entries(idle)) byId(id).setAttribute("aria-disabled", String(isIdle));
        this.sheet.show(moment);
    }

    /** @param {Frame} frame */
    caption(frame) {
        const { game, moment, handful } = this;
        const name = make("b", "", moment.previous ? `${game.numberOf(moment)} ${moment.name}` : "The start.");
        if (handful > 0)
            return [make("p", "", name, `, handful ${handful} of ${moment.handfuls.length}: ${frame.sentence}.`)];
        return [
            make("p", "", name, ` ${frame.sentence}`),
            ...(moment.comment ? [make("p", "", make("bdi", "comment", moment.comment))] : []),
            ...(moment === game.start ? copyOf(game.article, ".preface") : []),
            ...(moment === game.end ? copyOf(game.article, ".end") : []),
        ];
    }
}
