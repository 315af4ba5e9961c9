#ifndef RQ_ENDING_H
#define RQ_ENDING_H

#include <php.h>

#include "src/worker/loop.h"
#include "src/worker/signals.h"

/* Whether the loop must start no more tasks; it then has its `ending`. Cheap enough for after every task. */
static inline bool rq_ending_check(rq_loop *loop, int64_t now_ns)
{
    if (EG(exception) || loop->generation != rq_fork_generation()) {
        loop->ending = RQ_ENDING_EXCEPTION;
    } else if (rq_signals_received()) {
        loop->ending = RQ_ENDING_SIGNAL;
    } else if (!loop->ending && (now_ns >= loop->end_ns || (loop->max_tasks > 0 && loop->handled >= loop->max_tasks))) {
        loop->ending = RQ_ENDING_LIMIT;
    }
    return loop->ending != RQ_ENDING_NONE;
}

/* Sets the `ending` if the process has outgrown its limit. It takes a few microseconds. */
void rq_ending_check_memory(rq_loop *loop);

#endif
