#ifndef RQ_CONSUMER_H
#define RQ_CONSUMER_H

#include "src/lease/settlement.h"
#include "src/worker/policy.h"

/* Takes one lease after another from a queue. It borrows its first three members. */
typedef struct {
    const rq_queue *queue;
    const rq_policy *policy;
    rq_keeper *keeper;
    bool is_worker; /* its finished tasks count as confirmed, and stopWorkers() stops it */
    int64_t linger_ms;
    int64_t since_ns; /* a worker heeds a stop from this time on, though it has not reached the store yet */

    rq_lease *lease;  /* the latest, which it holds; or NULL */
    rq_answer answer; /* the latest */
    uint64_t answers;
    bool stopped;

    rq_request request;
    bool unanswered; /* the store may have granted `request` */
    uint64_t generation;
    uint32_t prefetch;
    int64_t leased_ns, exchange_ns, presence_ns;
} rq_consumer;

rq_consumer rq_consumer_of(const rq_queue *queue, const rq_policy *policy, rq_keeper *keeper);

/*
 * Settles and lets go of the latest lease, and asks for the next, in one round trip. After RQ_ERROR_LEASE_LOST, which
 * is about the last lease, all else has worked. After any other error it can be called again, and nothing is lost.
 */
bool rq_consumer_exchange(rq_consumer *consumer, rq_mode mode, uint32_t size, rq_error *error);

/* The same until there is a lease or the time is up. PHP's signal handlers run meanwhile, and may throw. */
bool rq_consumer_take(rq_consumer *consumer, rq_mode mode, uint32_t size, int64_t until_ns, rq_error *error);

/* Call when done with the latest lease's tasks: sets `prefetch` from how long they took. */
void rq_consumer_measure(rq_consumer *consumer);

/* Settles and lets go of the latest lease without asking for another. */
bool rq_consumer_settle(rq_consumer *consumer, rq_error *error);

/* Lets go of whatever it holds. Only `on_purpose` does it tell the store. */
void rq_consumer_end(rq_consumer *consumer, bool on_purpose);

#endif
