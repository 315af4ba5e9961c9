#ifndef RQ_THREAD_H
#define RQ_THREAD_H

#include <pthread.h>

#include "src/base/error.h"

/* Starts a thread with every signal blocked, so that none of PHP's handlers ever runs on it. */
bool rq_thread_start(pthread_t *thread, void *(*main)(void *), void *argument, rq_error *error);

/* A condition whose timed waits are on rq_clock_ns(). */
void rq_thread_init_condition(pthread_cond_t *condition);

#endif
