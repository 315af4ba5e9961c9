#ifndef RQ_WAIT_H
#define RQ_WAIT_H

#include "src/redis/waiter.h"

/* A link's waiters, which stay connected between waits. Zeroed, it has none. */
typedef struct {
    rq_waiter *first;
    rq_buffer watched; /* of struct pollfd */
    bool broke;        /* a connection broke under the last wait */
} rq_waiters;

/* The backend's wait(). A long one may return up to an eighth of a second early. */
bool rq_waiters_wait(rq_waiters *waiters, rq_router *router, const rq_wait *wait, rq_error *error);
void rq_waiters_free(rq_waiters *waiters);

#endif
