#include "src/base/thread.h"

#include <signal.h>
#include <string.h>

bool rq_thread_start(pthread_t *thread, void *(*main)(void *), void *argument, rq_error *error)
{
    sigset_t all;
    sigset_t before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(thread, NULL, main, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure == 0 || rq_error_set(error, RQ_ERROR_SYSTEM, "Cannot start a thread: %s", strerror(failure));
}

void rq_thread_init_condition(pthread_cond_t *condition)
{
    pthread_condattr_t monotonic;

    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &monotonic);
    pthread_condattr_destroy(&monotonic);
}
