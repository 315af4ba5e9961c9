#include "src/php/holder.h"

#include "src/base/clock.h"
#include "src/base/fork.h"
#include "src/base/id.h"
#include "src/php/Exception.h"
#include "src/worker/interrupt.h"

enum { LONGEST_GRACE_MS = 2000 };

void rq_holder_forget(rq_holder *self)
{
    rq_hold_drop(self->hold);
    self->hold = NULL;
    self->token = 0;
}

rq_bytes rq_holder_owner(rq_holder *self)
{
    if (self->generation != rq_fork_generation()) {
        self->generation = rq_fork_generation();
        rq_holder_forget(self);
        if (!self->owner_was_given) {
            rq_id id = rq_id_next();

            zend_string_release(self->owner);
            self->owner = zend_string_init(id.text, RQ_ID_SIZE, false);
        }
    }
    return rq_bytes_of_string(self->owner);
}

bool rq_holder_release(rq_holder *self, bool *was_held, rq_error *error)
{
    rq_store *store = self->context->store;
    rq_bytes owner = rq_holder_owner(self);
    bool was_sure = self->hold && rq_clock_ns() < self->hold->sure_until_ns;
    rq_error second;

    rq_holder_forget(self);
    if (rq_lock_release(store, &self->keys, owner, was_held, error)) {
        return true;
    }
    /* If the reply was lost, a second try finds nothing to release, so what was known before gives the answer. */
    if (error->code == RQ_ERROR_UNANSWERED && rq_lock_release(store, &self->keys, owner, was_held, &second)) {
        *was_held |= was_sure;
        return *was_held;
    }
    return false;
}

static bool ask(rq_holder *self, int64_t permits, int64_t ticket, rq_lock_answer *answer, rq_error *error)
{
    int64_t grace_ms = self->renews ? MIN((self->ttl_ms + 1) / 2, LONGEST_GRACE_MS) : 0;
    rq_lock_request request = {rq_holder_owner(self), self->ttl_ms, grace_ms, permits, ticket};

    return rq_lock_acquire(self->context->store, &self->keys, &request, answer, error);
}

static bool accept_grant(rq_holder *self, int64_t token, int64_t asked_ns)
{
    rq_error error;

    rq_holder_forget(self);
    self->token = token;
    self->hold = rq_hold_create(&self->keys, rq_holder_owner(self), self->ttl_ms, asked_ns);
    return !self->renews || rq_holder_check(rq_hold_keep(self->hold, self->context->keeper, &error), &error);
}

/* A grant that nobody knows of would keep everyone out for its ttl. A given owner may hold the lock from elsewhere. */
static void disown_unknown_grant(rq_holder *self, const rq_error *error)
{
    bool was_held;

    if (error->code == RQ_ERROR_UNANSWERED && !self->hold && !self->owner_was_given) {
        rq_lock_release(self->context->store, &self->keys, rq_holder_owner(self), &was_held, &(rq_error){0});
    }
}

bool rq_holder_acquire(rq_holder *self, int64_t until_ns)
{
    rq_lock_answer answer = {.ticket = RQ_LOCK_NEW_WAITER};
    bool may_overstay = true;
    rq_error error;

    do {
        int64_t asked_ns = rq_clock_ns();
        bool is_last = asked_ns >= until_ns;

        if (!ask(self, self->permits, is_last ? RQ_LOCK_NO_WAIT : answer.ticket, &answer, &error)) {
            disown_unknown_grant(self, &error);
            return rq_holder_check(false, &error);
        }
        if (answer.token) {
            return accept_grant(self, answer.token, asked_ns);
        }

        /* Whoever gives a silent holder its grace sees it out, or a caller that comes rarely would never get in. */
        if (answer.grace_ms > 0 && may_overstay) {
            until_ns = MAX(until_ns, rq_clock_ns() + (answer.grace_ms + 1) * RQ_MILLISECOND_NS);
            may_overstay = false;
        } else if (is_last) {
            return false;
        }

        int64_t retry_ns = MIN(until_ns, rq_clock_ns() + answer.retry_ms * RQ_MILLISECOND_NS);

        if (!rq_holder_check(rq_lock_wait(self->context->store, &self->keys, rq_holder_owner(self), retry_ns, &error),
                             &error)) {
            return false;
        }
    } while (rq_interrupt_run());

    ask(self, 0, RQ_LOCK_NO_WAIT, &answer, &error);
    return false;
}

bool rq_holder_renew(rq_holder *self, int64_t ttl_ms)
{
    int64_t asked_ns = rq_clock_ns(), token;
    rq_error error;

    if (!rq_holder_check(
            rq_lock_renew(self->context->store, &self->keys, rq_holder_owner(self), ttl_ms, &token, &error), &error)) {
        return false;
    }
    if (token) {
        self->token = token;
    }
    if (self->hold && (!token || (ttl_ms > 0 && !self->renews))) {
        self->hold->sure_until_ns = token ? asked_ns + ttl_ms * RQ_MILLISECOND_NS : 0;
    }
    return token != 0;
}

bool rq_holder_check(bool done, const rq_error *error)
{
    if (!done) {
        rq_exception_throw(error);
    }
    return done;
}
