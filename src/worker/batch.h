#ifndef RQ_BATCH_H
#define RQ_BATCH_H

#include "src/worker/loop.h"

/* Runs the lease that a lane has just been granted. What became of its tasks is left for the next exchange to send. */
void rq_batch_run(rq_loop *loop, rq_lane *lane);

#endif
