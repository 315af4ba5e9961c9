#ifndef RQ_HOLD_H
#define RQ_HOLD_H

#include "src/lease/keeper.h"
#include "src/store/lock.h"

/* One grant of a lock to this process. While it is a duty of the keeper, it is renewed. */
typedef struct {
    rq_duty duty;
    rq_lock_keys keys;
    rq_buffer owner;
    int64_t ttl_ms;
    _Atomic int64_t sure_until_ns; /* it cannot have run out before this */
} rq_hold;

/* For a grant that was asked for at `asked_ns`. It copies what it needs. The caller gives it to rq_hold_drop(). */
rq_hold *rq_hold_create(const rq_lock_keys *keys, rq_bytes owner, int64_t ttl_ms, int64_t asked_ns);

bool rq_hold_keep(rq_hold *hold, rq_keeper *keeper, rq_error *error);

/* Stops renewing, and tells the store nothing. It takes NULL too. */
void rq_hold_drop(rq_hold *hold);

#endif
