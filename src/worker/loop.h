#ifndef RQ_LOOP_H
#define RQ_LOOP_H

#include "src/worker/lanes.h"
#include "src/worker/timeout.h"

typedef enum {
    RQ_ENDING_NONE,
    RQ_ENDING_EMPTY,
    RQ_ENDING_LIMIT,
    RQ_ENDING_STOP,         /* Worker::stop() */
    RQ_ENDING_STOP_WORKERS, /* Queue::stopWorkers() */
    RQ_ENDING_SIGNAL,
    RQ_ENDING_EXCEPTION, /* one is pending, or this is a child that a handler forked */
} rq_ending;

typedef enum {
    RQ_OUTCOME_RETURNED,
    RQ_OUTCOME_THREW,
    RQ_OUTCOME_UNREADABLE, /* no handler was called */
    RQ_OUTCOME_EXITED,     /* exit(): what the handler had is neither finished nor failed */
} rq_outcome;

/* What Worker::run() does. Its owner embeds it and sets all above `handled`; 0 means no limit. */
typedef struct rq_loop {
    /* These run PHP code, and may leave an exception pending. They note each failure and result in the lease. */
    rq_outcome (*run_task)(struct rq_loop *loop, rq_lane *lane, uint32_t index);
    rq_outcome (*run_list)(struct rq_loop *loop, rq_lane *lane, uint32_t first, uint32_t end);
    void (*report)(struct rq_loop *loop, const rq_error *error);

    rq_lanes lanes;
    bool until_empty;
    int64_t max_tasks, max_time_ms, max_memory, timeout_ms, prefetch;

    int64_t handled;
    rq_ending ending;
    int64_t end_ns;
    int64_t call_ns; /* when the latest handler call began */
    rq_timeout timeout;
    uint64_t generation;
} rq_loop;

/* Runs until `ending` is set. It fails only if it cannot start: other errors are reported, and it goes on. */
bool rq_loop_run(rq_loop *loop, rq_error *error);

/* Gives up every lease without a word to the store, as after a fatal error. */
void rq_loop_abandon(rq_loop *loop);

#endif
