#ifndef RQ_WAITER_H
#define RQ_WAITER_H

#include "src/base/backend.h"
#include "src/redis/router.h"

/*
 * A connection that blocks in BZPOPMIN on the markers of one slot, and on a key of its own beside them. Writing to
 * that key through the node's connection calls it back in one round trip; otherwise it would have to reconnect.
 * Zeroed, it is ready. One that fails reports all its markers as taken, since one of them may have been.
 */
typedef struct rq_waiter {
    struct rq_waiter *next;
    rq_connection connection;
    rq_buffer own_key;
    int slot;
    bool blocked;
} rq_waiter;

/* Begins to wait at `node` for the markers that are in the same slot as `marker`, for `span_ns` by the server. */
bool rq_waiter_block(rq_waiter *waiter, rq_router *router, const rq_node *node, const rq_wait *wait, rq_bytes marker,
                     int64_t span_ns, rq_error *error);

/* Asks a blocked waiter to come back, without waiting for it. */
void rq_waiter_recall(rq_waiter *waiter, rq_router *router);

/* Reads its reply, which has begun or was asked for, and notes the marker that it took. */
bool rq_waiter_collect(rq_waiter *waiter, rq_router *router, const rq_wait *wait, bool recalled, rq_error *error);

/* Closes its connection, and reports its markers as taken. */
void rq_waiter_abandon(rq_waiter *waiter, const rq_router *router, const rq_wait *wait);
void rq_waiter_free(rq_waiter *waiter);

#endif
