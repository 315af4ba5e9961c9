#ifndef RQ_LEASE_H
#define RQ_LEASE_H

#include <pthread.h>

#include "src/base/fork.h"
#include "src/lease/keeper.h"
#include "src/store/exchange.h"
#include "src/store/task.h"

/*
 * Tasks that this process holds under one name. The PHP thread settles them; the keeper renews the lease and, when
 * prefetched tasks have waited too long, closes it and hands them back.
 */
typedef struct {
    rq_duty duty;
    rq_queue queue; /* with the PHP thread's store, and its own copy of the name */
    rq_id name;
    int64_t duration_ms;
    uint64_t generation;
    bool plain;
    bool confirms_finished; /* a Worker's: claiming a task says that all before it are finished */

    /* The PHP thread's. */
    uint32_t holders;
    uint32_t size;
    struct rq_slot {
        rq_bytes element;
        const char *large_body;
        bool open;
    } * slots;
    rq_reply elements, bodies; /* what the slots point into */
    uint32_t open;             /* how many slots are */
    uint32_t forsaken;         /* how many of those came from getTask() and have lost their Task */
    uint32_t claimed;
    int64_t doubted_deadline_ns;
    uint32_t finished, reported, acknowledged; /* of a Worker's tasks: run, sent to the store, known to be there */

    /* Shared. */
    _Atomic uint32_t claims; /* a count and RQ_LEASE_CLOSED in one word, so that both threads agree on the last */
    _Atomic int64_t deadline_ns;
    atomic_bool lost, unsure;
    pthread_mutex_t mutex; /* for writing `notes`, and for the keeper to read them */
    rq_args notes;         /* steps that the PHP thread has taken and the store has not acknowledged */

    /* The keeper's. */
    int64_t close_ns, renew_ns;
    uint32_t claimed_at_close;
} rq_lease;

#define RQ_LEASE_CLOSED UINT32_C(0x80000000)

/*
 * Takes over the reply of an exchange that was sent at `sent_ns` and granted tasks. The caller is its one holder. If it
 * fails, the lease is still the store's to run out, or to grant again to a request of the same name.
 */
rq_lease *rq_lease_start(const rq_queue *queue, rq_keeper *keeper, const rq_request *request, const rq_answer *answer,
                         rq_reply *reply, int64_t sent_ns, bool confirms_finished, rq_error *error);

static inline rq_lease *rq_lease_hold(rq_lease *lease)
{
    lease->holders++;
    return lease;
}

/* Ends the renewal. If that is `on_purpose`, what is still open has not crashed. */
void rq_lease_drop(rq_lease *lease, bool on_purpose);

/* The last holder to let go drops it. */
void rq_lease_let_go(rq_lease *lease, bool on_purpose);

/* Gives the lease up without a word to the store, whoever holds it. */
void rq_lease_abandon(rq_lease *lease);

/* As far as this process knows. A forked child has lost all of its parent's. */
static inline bool rq_lease_is_lost(const rq_lease *lease)
{
    return atomic_load_explicit(&lease->lost, memory_order_relaxed) || lease->generation != rq_fork_generation();
}

/* Asks the store first, once, if renewals have not got through in time: the process may have been stopped. */
bool rq_lease_proves_lost(rq_lease *lease);

/* Asks the store. If that cannot be reached, the lease counts as held until its deadline. */
bool rq_lease_is_held(rq_lease *lease);

/* False if the bytes are damaged, or a large body is gone. */
bool rq_lease_read(const rq_lease *lease, uint32_t index, rq_task *task);

/* Makes the next prefetched task this thread's to run, as index `claimed` - 1. False: there is none that may start. */
static inline bool rq_lease_claim(rq_lease *lease, int64_t now_ns)
{
    if (lease->claimed == lease->size || rq_lease_is_lost(lease) ||
        now_ns >= atomic_load_explicit(&lease->deadline_ns, memory_order_relaxed) ||
        (lease->claimed > 0 && atomic_fetch_add(&lease->claims, 1) & RQ_LEASE_CLOSED)) {
        return false;
    }
    lease->claimed++;
    return true;
}

#endif
