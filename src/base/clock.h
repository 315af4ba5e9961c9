#ifndef RQ_CLOCK_H
#define RQ_CLOCK_H

#include <stdint.h>
#include <time.h>

#define RQ_MICROSECOND_NS INT64_C(1000)
#define RQ_MILLISECOND_NS INT64_C(1000000)
#define RQ_SECOND_NS INT64_C(1000000000)
#define RQ_NEVER INT64_MAX

/* This machine's monotonic time. It measures waits and spans; a stored time always comes from the store. */
static inline int64_t rq_clock_ns(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * RQ_SECOND_NS + now.tv_nsec;
}

static inline struct timespec rq_clock_timespec(int64_t ns)
{
    return (struct timespec){.tv_sec = ns / RQ_SECOND_NS, .tv_nsec = ns % RQ_SECOND_NS};
}

#endif
