#ifndef RQ_TIMEOUT_H
#define RQ_TIMEOUT_H

#include <php.h>

#include "src/lease/lease.h"
#include "src/worker/policy.h"

/* The exit code of a process whose handler would not end. It is timeout(1)'s. */
enum { RQ_TIMEOUT_EXIT_CODE = 124 };

/* A call of a handler, with the tasks from `first` up to `end`. It borrows its pointers. */
typedef struct {
    rq_lease *lease;
    const rq_policy *policy;
    uint32_t first, end;
} rq_timed_call;

/*
 * A thread that watches one Worker's handler calls. It looks about once a second and sleeps to a deadline that it
 * finds, so a call neither wakes it nor reads a clock. Its owner embeds it. Zeroed, it is stopped.
 */
typedef struct rq_timeout {
    /* Written by the PHP thread for each call. */
    _Atomic int64_t started_ns; /* 0 between calls; negated by the watcher, after which leaving takes the mutex */
    _Atomic int64_t limit_ms;   /* or 0 */
    rq_timed_call call;
    const zend_fiber *fiber;

    pthread_mutex_t mutex; /* guards the next four, and the watcher's use of `call` */
    pthread_cond_t changed;
    int64_t period_ms; /* between looks: no longer than any limit that it has met */
    bool logged, thrown, stopping;

    atomic_bool due; /* the PHP thread is to throw */
    zend_atomic_bool *vm_interrupt;
    pthread_t php_thread, watcher;
    uint64_t generation;     /* 0 while it is stopped */
    struct rq_timeout *next; /* of this thread's running Workers */
} rq_timeout;

/* Call once. `raise` throws the error in PHP. */
void rq_timeout_startup(void (*raise)(const rq_error *));
void rq_timeout_shutdown(void);

bool rq_timeout_start(rq_timeout *timeout, rq_error *error);

/* Also leaves a call that a fatal error has cut short. Does nothing to one that is stopped. */
void rq_timeout_stop(rq_timeout *timeout);

void rq_timeout_look_sooner(rq_timeout *timeout, int64_t limit_ms);
void rq_timeout_disarm(rq_timeout *timeout);

static inline void rq_timeout_enter(rq_timeout *timeout, rq_timed_call call, int64_t limit_ms, int64_t now_ns)
{
    timeout->call = call;
    atomic_store_explicit(&timeout->limit_ms, limit_ms, memory_order_release);
    atomic_store_explicit(&timeout->started_ns, now_ns, memory_order_release);
    if (limit_ms > 0 && limit_ms < timeout->period_ms) {
        rq_timeout_look_sooner(timeout, limit_ms);
    }
}

/* Once this returns, nothing that was meant for the call can reach later code. */
static inline void rq_timeout_leave(rq_timeout *timeout)
{
    if (atomic_exchange(&timeout->started_ns, 0) < 0) {
        rq_timeout_disarm(timeout);
    }
}

#endif
