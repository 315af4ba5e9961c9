#ifndef RQ_HANDLING_H
#define RQ_HANDLING_H

#include "src/worker/loop.h"

/* The three functions by which the loop of an rq_worker_object calls the program: see rq_loop. */

rq_outcome rq_handling_run_task(rq_loop *loop, rq_lane *lane, uint32_t index);
rq_outcome rq_handling_run_list(rq_loop *loop, rq_lane *lane, uint32_t first, uint32_t end);
void rq_handling_report(rq_loop *loop, const rq_error *error);

#endif
