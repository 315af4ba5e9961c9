#ifndef RQ_HOLDER_H
#define RQ_HOLDER_H

#include "src/lease/hold.h"
#include "src/php/context.h"

/* A Lock object: one owner's dealings with one lock. It owns all that it points to. */
typedef struct {
    rq_context *context;
    rq_lock_keys keys;
    zend_string *name, *owner;
    int64_t ttl_ms, permits;
    bool renews, owner_was_given;

    uint64_t generation; /* of the process that the owner, the hold and the token belong to */
    rq_hold *hold;       /* from acquiring to releasing */
    int64_t token;
    int64_t run_token; /* of the grant that run() is under, until release() gives it back */
    zend_object std;
} rq_holder;

/* The owner in this process: a forked child begins as a stranger to its parent's lock. */
rq_bytes rq_holder_owner(rq_holder *self);

/* False if it was not had in time, or something was thrown. Signal handlers may run while it waits. */
bool rq_holder_acquire(rq_holder *self, int64_t until_ns);

/* Whether this owner holds the lock; false too if it threw. A ttl of 0 only looks. */
bool rq_holder_renew(rq_holder *self, int64_t ttl_ms);

/* Throws nothing. Renewal stops even if it fails. */
bool rq_holder_release(rq_holder *self, bool *was_held, rq_error *error);

/* Stops renewing, and tells the store nothing. */
void rq_holder_forget(rq_holder *self);

/* Throws the error unless `done`, which it returns. */
bool rq_holder_check(bool done, const rq_error *error);

#endif
