#include "src/lease/hold.h"

#include "src/base/clock.h"
#include "src/base/memory.h"

/* When two thirds of the ttl are left. */
static int64_t next_renewal_ns(const rq_hold *hold)
{
    return hold->sure_until_ns - hold->ttl_ms * RQ_MILLISECOND_NS / 3 * 2;
}

static int64_t renew(rq_duty *duty, rq_store *store)
{
    rq_hold *hold = (rq_hold *)duty;
    int64_t asked_ns = rq_clock_ns(), token;
    rq_error error;

    if (!rq_lock_renew(store, &hold->keys, rq_buffer_bytes(&hold->owner), hold->ttl_ms, &token, &error)) {
        return rq_clock_ns() + RQ_KEEPER_RETRY_NS;
    }
    hold->sure_until_ns = token ? asked_ns + hold->ttl_ms * RQ_MILLISECOND_NS : 0;
    return token ? next_renewal_ns(hold) : RQ_NEVER;
}

static void destroy(rq_duty *duty)
{
    rq_hold *hold = (rq_hold *)duty;

    rq_lock_keys_free(&hold->keys);
    rq_buffer_free(&hold->owner);
    free(hold);
}

rq_hold *rq_hold_create(const rq_lock_keys *keys, rq_bytes owner, int64_t ttl_ms, int64_t asked_ns)
{
    rq_hold *hold = rq_memory_zeroed(sizeof *hold);

    hold->duty = (rq_duty){.tend = renew, .destroy = destroy, .references = 1};
    hold->keys = (rq_lock_keys){rq_memory_copy(rq_bytes_of(keys->base)), rq_memory_copy(rq_bytes_of(keys->suffix))};
    hold->duty.base = hold->keys.base;
    rq_buffer_append(&hold->owner, owner);
    hold->ttl_ms = ttl_ms;
    hold->sure_until_ns = asked_ns + ttl_ms * RQ_MILLISECOND_NS;
    return hold;
}

bool rq_hold_keep(rq_hold *hold, rq_keeper *keeper, rq_error *error)
{
    return rq_keeper_add(keeper, &hold->duty, next_renewal_ns(hold), error);
}

void rq_hold_drop(rq_hold *hold)
{
    if (hold) {
        rq_keeper_remove(&hold->duty);
        rq_duty_release(&hold->duty);
    }
}
