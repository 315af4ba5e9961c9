/* Preloaded into PHP, it moves the clocks ten minutes on once the file that RQ_TEST_LATER names exists. */
#define _GNU_SOURCE
#include <pthread.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static time_t offset(void)
{
    const char *path = getenv("RQ_TEST_LATER");

    return path && access(path, F_OK) == 0 ? 600 : 0;
}

int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    int result = (int)syscall(SYS_clock_gettime, clock_id, tp);

    tp->tv_sec += offset();
    return result;
}

int pthread_cond_timedwait(pthread_cond_t *restrict cond, pthread_mutex_t *restrict mutex,
                           const struct timespec *restrict abstime)
{
    struct timespec real = {abstime->tv_sec - offset(), abstime->tv_nsec};

    return pthread_cond_clockwait(cond, mutex, CLOCK_MONOTONIC, &real);
}
