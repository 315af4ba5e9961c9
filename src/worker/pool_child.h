#ifndef RQ_POOL_CHILD_H
#define RQ_POOL_CHILD_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* How far a child's Worker has come. */
typedef enum {
    RQ_STAGE_STARTING,
    RQ_STAGE_WORKING,
    RQ_STAGE_EMPTY,   /* it returned by $untilEmpty */
    RQ_STAGE_LIMIT,   /* by a limit */
    RQ_STAGE_RESTART, /* by Queue::stopWorkers() */
    RQ_STAGE_STOPPED, /* by Worker::stop() */
    RQ_STAGE_SIGNAL,
} rq_stage;

/*
 * Makes this newly forked process a child of a pool. `stage` is in memory that it shares with the parent, and that it
 * never unmaps. From here on, the parent's death is a SIGTERM.
 */
void rq_pool_child_begin(_Atomic rq_stage *stage, pid_t parent, int64_t crash_ns);

/* Since when a Worker that starts now counts as running: for a child's first, since before its code was loaded. */
int64_t rq_pool_child_since_ns(void);

/* Whether a child that died before this one began may have left a lease that still runs at `now_ns`. */
bool rq_pool_child_follows_crash(int64_t lease_ms, int64_t now_ns);

/* Does nothing outside a pool's child, or in what that child has forked. */
void rq_pool_child_report(rq_stage stage);

/* If this child's Worker has been stopped, the pool's SIGTERM may still be on its way, and must not cut its exit short.
 */
void rq_pool_child_ignore_dismissal(void);

/* Whether a signal from `sender` comes from this process's pool. Safe in a signal handler. */
bool rq_pool_child_is_parent(pid_t sender);

#endif
