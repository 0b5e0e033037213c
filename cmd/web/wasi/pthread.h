/* WASI has no threads. The search takes a thread that cannot be had as a loss of speed only. */
#ifndef WEB_WASI_PTHREAD_H
#define WEB_WASI_PTHREAD_H

#include <errno.h>

#define __NEED_pthread_t
#define __NEED_pthread_attr_t
#define __NEED_sigset_t
#include <bits/alltypes.h>

#define pthread_attr_init(attributes) ((void)(attributes), ENOSYS)
#define pthread_attr_setstacksize(attributes, bytes) ((void)0)
#define pthread_attr_destroy(attributes) ((void)0)
#define pthread_create(thread, attributes, start, argument) ENOSYS
#define pthread_join(thread, result) ((void)0)
#define pthread_sigmask(how, signals, before) ((void)(signals), (void)(before))
#define sigfillset(signals) ((void)0)

#endif
