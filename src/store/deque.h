#ifndef RQ_STORE_DEQUE_H
#define RQ_STORE_DEQUE_H

#include "src/store/store.h"

/* The most that one script adds or takes. */
enum { RQ_DEQUE_STEP_VALUES = 1000, RQ_DEQUE_STEP_BYTES = 1 << 20 };

/* A list in a store. Each reply begins with its length after the call, which the values follow. */
typedef struct {
    rq_store *store;
    char *base;
    rq_reply reply; /* to the last call */
} rq_deque_link;

rq_deque_link rq_deque_link_of(rq_store *store, rq_bytes name);
void rq_deque_link_free(rq_deque_link *deque);

bool rq_deque_add(rq_deque_link *deque, bool last, const rq_args *values, rq_error *error);

/* The values come nearest to their end first. There may be fewer than `count` though more are left. */
bool rq_deque_take(rq_deque_link *deque, bool last, int64_t count, rq_error *error);

/* Negative indexes count from the back. */
bool rq_deque_read(rq_deque_link *deque, int64_t from, int64_t to, rq_error *error);
bool rq_deque_clear(rq_deque_link *deque, rq_error *error);

/* Waits until there may be a value, or until the time or a signal. */
bool rq_deque_wait(rq_deque_link *deque, int64_t until_ns, rq_error *error);

#endif
