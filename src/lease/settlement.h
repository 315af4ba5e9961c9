#ifndef RQ_SETTLEMENT_H
#define RQ_SETTLEMENT_H

#include "src/lease/lease.h"

/*
 * How what became of a lease's tasks reaches the store. A step is either noted, to go with the next thing sent, or
 * sent at once. Every sending carries all that the store has not acknowledged, so none depends on an earlier one.
 */

/* Takes a step now and tells the store later. */
void rq_settlement_note(rq_lease *lease, const rq_step *step);

/* Notes that the tasks not yet claimed go back. */
void rq_settlement_note_unclaimed(rq_lease *lease);

/* A Worker's handler has had this task. If it is still open, that confirms it. */
static inline void rq_settlement_finish(rq_lease *lease, uint32_t index)
{
    if (!lease->slots[index].open && lease->acknowledged == index && rq_args_count(&lease->notes) == 0) {
        lease->acknowledged = lease->reported = index + 1; /* the handler settled it, and the store knows */
    }
    lease->open -= lease->slots[index].open;
    lease->slots[index].open = false;
    lease->finished = index + 1;
}

/*
 * Sends what is due and then `step`, or NULL, and awaits the answer. If none comes, the step is not taken, except on
 * a Worker's lease, where it is noted for the next exchange.
 */
bool rq_settlement_send(rq_lease *lease, const rq_step *step, rq_error *error);

/* Sends what is due in mid-batch, without awaiting the answer if it is only a position. */
bool rq_settlement_report(rq_lease *lease, rq_error *error);

/* For a caller that sends it with an exchange. False if nothing is due; otherwise rq_settlement_end() must follow. */
bool rq_settlement_begin(rq_lease *lease, rq_settlement *settlement);

/* False, with RQ_ERROR_LEASE_LOST, if the store `answered` that the lease was lost. */
bool rq_settlement_end(rq_lease *lease, rq_settlement *settlement, bool answered, rq_error *error);

/* Hands back what is unclaimed, and says that the rest was left on purpose. */
void rq_settlement_drop(rq_lease *lease);

/* For a thread that is about to end a stuck Worker: settles the whole lease, with `step` for the task in hand. */
void rq_settlement_abort(rq_lease *lease, const rq_queue *queue, const rq_step *step);

/* For the keeper: stops further claims, and sends all but the task in hand. Returns whether the store answered. */
bool rq_settlement_close(rq_lease *lease, const rq_queue *queue);

#endif
