#include "src/lease/settlement.h"

#include "src/base/clock.h"

static bool fail_as_lost(const rq_lease *lease, rq_error *error)
{
    return rq_error_set(error, RQ_ERROR_LEASE_LOST,
                        lease->generation == rq_fork_generation()
                            ? "The lease on queue '%.*s' was lost, so its open tasks have gone back and may run again"
                            : "The lease on queue '%.*s' belongs to the process that this one was forked from",
                        RQ_BYTES_PRINT(lease->queue.name));
}

static void write_unless_empty(rq_args *steps, rq_verb verb, uint32_t first, uint32_t end)
{
    if (first < end) {
        rq_step_write(steps, &(rq_step){.verb = verb, .first = first, .end = end});
    }
}

static void take(rq_lease *lease, const rq_step *step)
{
    for (uint32_t i = step->first; i < step->end && step->verb < RQ_VERB_PROGRESS; i++) {
        lease->open -= lease->slots[i].open;
        lease->slots[i].open = false;
    }
}

void rq_settlement_note(rq_lease *lease, const rq_step *step)
{
    if (lease->generation == rq_fork_generation()) {
        pthread_mutex_lock(&lease->mutex);
        rq_step_write(&lease->notes, step);
        pthread_mutex_unlock(&lease->mutex);
    }
    take(lease, step);
}

void rq_settlement_note_unclaimed(rq_lease *lease)
{
    if (lease->claimed < lease->size) {
        bool handed_back = atomic_fetch_or(&lease->claims, RQ_LEASE_CLOSED) & RQ_LEASE_CLOSED;
        if (handed_back && lease->reported == lease->claimed) {
            atomic_store(&lease->unsure, true); /* the last report may have closed the lease, which is then not lost */
        }
        rq_settlement_note(lease, &(rq_step){.verb = RQ_VERB_UNLEASE, .first = lease->claimed, .end = lease->size});
        lease->size = lease->claimed;
    }
}

static bool is_due(const rq_lease *lease)
{
    return rq_args_count(&lease->notes) > 0 || lease->acknowledged < lease->finished;
}

/* The notes come first: a confirmation of all that is finished then passes over what failed. */
static void write_due(rq_lease *lease, rq_settlement *settlement)
{
    /* The keeper may yet send the same notes and get there first. Nothing else ends a lease before its deadline. */
    bool raced = rq_args_count(&lease->notes) > 0 && rq_clock_ns() < atomic_load(&lease->deadline_ns);

    *settlement = (rq_settlement){.lease = lease->name, .unsure = raced || atomic_load(&lease->unsure)};
    rq_args_add_all(&settlement->steps, &lease->notes);
    write_unless_empty(&settlement->steps, RQ_VERB_CONFIRM, lease->acknowledged, lease->finished);
}

bool rq_settlement_begin(rq_lease *lease, rq_settlement *settlement)
{
    if (!is_due(lease) || lease->generation != rq_fork_generation()) {
        return false;
    }
    write_due(lease, settlement);
    return true;
}

/* A program may keep its settled Tasks for as long as it likes. */
static void end_renewal_if_settled(rq_lease *lease)
{
    if (lease->open == 0) {
        rq_keeper_remove(&lease->duty);
    }
}

bool rq_settlement_end(rq_lease *lease, rq_settlement *settlement, bool answered, rq_error *error)
{
    rq_args_free(&settlement->steps);
    if (!answered) {
        if (settlement->unsure) {
            atomic_store(&lease->unsure, true);
        }
        return false;
    }
    pthread_mutex_lock(&lease->mutex);
    rq_args_truncate(&lease->notes, 0);
    pthread_mutex_unlock(&lease->mutex);
    bool had_work = lease->open > 0 || lease->acknowledged < lease->finished;
    lease->acknowledged = lease->reported = lease->finished;
    if (!settlement->held) {
        rq_lease_abandon(lease);
    }
    end_renewal_if_settled(lease);
    return settlement->held || !had_work || fail_as_lost(lease, error);
}

bool rq_settlement_send(rq_lease *lease, const rq_step *step, rq_error *error)
{
    rq_settlement settlement;

    if (!step && !is_due(lease)) {
        return true;
    }
    if (lease->generation != rq_fork_generation()) {
        return fail_as_lost(lease, error);
    }
    /* A lease that is gone may have been closed by steps whose answer was lost: then only the store can say. */
    if (rq_lease_is_lost(lease) && !atomic_load(&lease->unsure)) {
        return rq_settlement_end(lease, &(rq_settlement){.held = false}, true, error);
    }
    bool bare = step && step->verb == RQ_VERB_CONFIRM && lease->plain && !is_due(lease) && step->end < lease->size &&
                lease->slots[lease->size - 1].open;
    write_due(lease, &settlement);
    if (step) {
        rq_step_write(&settlement.steps, step);
    }
    bool answered = bare ? rq_exchange_confirm(&lease->queue, &settlement, step, error)
                         : rq_exchange_settle(&lease->queue, &settlement, error);
    /* Left open, the task would be failed or confirmed by how its handler ends, whatever the handler asked for. */
    if (!answered && step && step->verb < RQ_VERB_PROGRESS && lease->confirms_finished) {
        rq_settlement_note(lease, step);
    }
    if (!rq_settlement_end(lease, &settlement, answered, error)) {
        return false;
    }
    if (step) {
        take(lease, step);
    }
    end_renewal_if_settled(lease);
    return true;
}

bool rq_settlement_report(rq_lease *lease, rq_error *error)
{
    if (rq_args_count(&lease->notes) > 0) {
        return rq_settlement_send(lease, NULL, error);
    }
    if (lease->reported < lease->finished) {
        rq_step confirm = {.verb = RQ_VERB_CONFIRM, .first = lease->acknowledged, .end = lease->finished};
        rq_exchange_send(&lease->queue, &lease->name, &confirm, lease->plain);
        lease->reported = lease->finished;
    }
    return true;
}

void rq_settlement_drop(rq_lease *lease)
{
    rq_error ignored;

    /* One that the keeper has not got is settled, abandoned or a parent's, or its store has been closed. */
    if (lease->duty.keeper) {
        rq_settlement_note_unclaimed(lease);
        rq_settlement_send(lease, lease->open > 0 ? &(rq_step){.verb = RQ_VERB_DROP} : NULL, &ignored);
    }
}

static void copy_notes(rq_lease *lease, rq_args *steps)
{
    pthread_mutex_lock(&lease->mutex);
    rq_args_add_all(steps, &lease->notes);
    pthread_mutex_unlock(&lease->mutex);
}

void rq_settlement_abort(rq_lease *lease, const rq_queue *queue, const rq_step *step)
{
    rq_settlement settlement = {.lease = lease->name};
    rq_error ignored;

    copy_notes(lease, &settlement.steps);
    write_unless_empty(&settlement.steps, RQ_VERB_CONFIRM, 0, step->first);
    rq_step_write(&settlement.steps, step);
    write_unless_empty(&settlement.steps, RQ_VERB_UNLEASE, step->end, RQ_LEASE_LIMIT);
    rq_exchange_settle(queue, &settlement, &ignored);
    rq_args_free(&settlement.steps);
}

bool rq_settlement_close(rq_lease *lease, const rq_queue *queue)
{
    rq_settlement settlement = {.lease = lease->name};
    rq_error ignored;

    if (lease->claimed_at_close == 0) {
        uint32_t claims = atomic_fetch_or(&lease->claims, RQ_LEASE_CLOSED);
        if (claims & RQ_LEASE_CLOSED) {
            return true; /* the PHP thread is handing the rest back itself */
        }
        lease->claimed_at_close = claims;
    }
    copy_notes(lease, &settlement.steps);
    if (rq_args_count(&settlement.steps) > 0) {
        atomic_store(&lease->unsure, true); /* they may close the lease, which must not then look lost */
    }
    if (lease->confirms_finished) {
        write_unless_empty(&settlement.steps, RQ_VERB_CONFIRM, 0, lease->claimed_at_close - 1);
    }
    write_unless_empty(&settlement.steps, RQ_VERB_UNLEASE, lease->claimed_at_close, RQ_LEASE_LIMIT);

    bool answered = rq_args_count(&settlement.steps) == 0 || rq_exchange_settle(queue, &settlement, &ignored);
    rq_args_free(&settlement.steps);
    return answered;
}
