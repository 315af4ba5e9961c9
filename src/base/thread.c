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
