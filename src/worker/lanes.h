#ifndef RQ_LANES_H
#define RQ_LANES_H

#include "src/worker/consumer.h"

/* One of a Worker's queues. Its owner embeds it. */
typedef struct {
    rq_consumer consumer;
    uint32_t batch; /* or 0 for a handler of single tasks */
    uint32_t weight;

    int64_t credit;   /* handler calls left in its turn */
    int64_t poll_ns;  /* it has nothing before then, unless its marker says so */
    int64_t empty_at; /* how many tasks the Worker had handled when this queue last had nothing at all; or -1 */
    int errors;       /* in a row */
    bool reached;     /* its store has answered */
} rq_lane;

/* Takes turns among queues, so that those with work get handler calls in proportion to their weights. */
typedef struct {
    rq_lane **all; /* owned by the Worker */
    size_t count;
    size_t turn;
    int64_t look_ns;
} rq_lanes;

/* The lane to serve next, with credit; NULL if none has anything. */
rq_lane *rq_lanes_pick(rq_lanes *lanes);

/* Sleeps until a lane may have something, or a signal or `until_ns` comes. Returns a lane whose store failed, if any.
 */
rq_lane *rq_lanes_wait(rq_lanes *lanes, int64_t until_ns, rq_error *error);

/* Whether the lane's store is failing while another lane has work, so that it should get only a short try. */
bool rq_lanes_lack_patience(const rq_lanes *lanes, const rq_lane *lane);

/* Leaves a lane alone for a while, and for longer after each error in a row. */
void rq_lane_back_off(rq_lane *lane);

#endif
