#ifndef RQ_STORE_LOCK_H
#define RQ_STORE_LOCK_H

#include "src/store/store.h"

/* The keys of one lock, which it owns. All locks of a store lie in one slot, because they share a counter of tokens. */
typedef struct {
    char *base;
    char *suffix;
} rq_lock_keys;

rq_lock_keys rq_lock_keys_of(const rq_store *store, rq_bytes name);
void rq_lock_keys_free(rq_lock_keys *keys);

enum { RQ_LOCK_NO_WAIT = -1, RQ_LOCK_NEW_WAITER = 0 };

/* What an owner asks for. With no permits it only leaves the line. */
typedef struct {
    rq_bytes owner;
    int64_t ttl_ms;
    int64_t grace_ms; /* 0 if nobody renews it */
    int64_t permits;
    int64_t ticket; /* one of the two above, or that of the last answer */
} rq_lock_request;

typedef struct {
    int64_t token; /* 0 if it was not granted */
    int64_t ticket;
    int64_t retry_ms;
    int64_t grace_ms; /* that this request gave to a silent holder */
} rq_lock_answer;

bool rq_lock_acquire(rq_store *store, const rq_lock_keys *keys, const rq_lock_request *request, rq_lock_answer *answer,
                     rq_error *error);

/* Waits until a release wakes this owner, or until the time or a signal. */
bool rq_lock_wait(rq_store *store, const rq_lock_keys *keys, rq_bytes owner, int64_t until_ns, rq_error *error);

/* A ttl of 0 only looks. `token` is 0 if the owner holds nothing. */
bool rq_lock_renew(rq_store *store, const rq_lock_keys *keys, rq_bytes owner, int64_t ttl_ms, int64_t *token,
                   rq_error *error);

/* An owner without data stands for every holder. */
bool rq_lock_release(rq_store *store, const rq_lock_keys *keys, rq_bytes owner, bool *was_held, rq_error *error);

/* The reply is the owners. */
bool rq_lock_holders(rq_store *store, const rq_lock_keys *keys, rq_reply *reply, rq_error *error);

#endif
