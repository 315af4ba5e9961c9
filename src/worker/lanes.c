#include "src/worker/lanes.h"

#include <poll.h>

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/worker/signals.h"

/* How often a busy Worker looks at the markers of its empty queues. */
#define LOOK_EVERY_NS (5 * RQ_MILLISECOND_NS)

/* One thread cannot block on two stores, so it goes round them in this time. */
#define ROUND_OF_STORES_NS (50 * RQ_MILLISECOND_NS)

#define FIRST_BACKOFF_NS (50 * RQ_MILLISECOND_NS)
enum { MOST_DOUBLINGS = 5 };

/* Even beside a busy one, a failing store gets its whole timeout about once a minute, in case it is only slow. */
enum { TRIES_FOR_A_PATIENT_ONE = 32 };

bool rq_lanes_lack_patience(const rq_lanes *lanes, const rq_lane *lane)
{
    for (size_t i = 0; i < lanes->count && lane->errors % TRIES_FOR_A_PATIENT_ONE != 0; i++) {
        if (lanes->all[i]->poll_ns == 0 && lanes->all[i]->errors == 0) {
            return true;
        }
    }
    return false;
}

void rq_lane_back_off(rq_lane *lane)
{
    lane->poll_ns = rq_clock_ns() + (FIRST_BACKOFF_NS << RQ_MIN(lane->errors, MOST_DOUBLINGS));
    lane->errors++;
    lane->empty_at = -1;
}

/* The store whose marker says when the lane has work again, or NULL if it is not waiting for one. */
static rq_store *awaited_store(const rq_lane *lane)
{
    return lane->poll_ns > 0 && lane->errors == 0 ? lane->consumer.queue->store : NULL;
}

static bool leads_its_store(const rq_lanes *lanes, size_t index)
{
    const rq_store *store = awaited_store(lanes->all[index]);

    for (size_t i = 0; store && i < index; i++) {
        if (awaited_store(lanes->all[i]) == store) {
            return false;
        }
    }
    return store != NULL;
}

static bool wait_on(rq_lanes *lanes, rq_store *store, int64_t until_ns, bool *woken, rq_error *error)
{
    rq_args markers = {0};
    bool *taken = rq_memory_zeroed(lanes->count * sizeof *taken);

    for (size_t i = 0; i < lanes->count; i++) {
        if (awaited_store(lanes->all[i]) == store) {
            rq_store_add_key(&markers, lanes->all[i]->consumer.queue->base, "wake");
        }
    }
    bool waited = rq_store_wait(store, &(rq_wait){&markers, until_ns, rq_signals_descriptor(), taken}, error);
    for (size_t i = 0, marker = 0; i < lanes->count; i++) {
        if (awaited_store(lanes->all[i]) == store && taken[marker++]) {
            lanes->all[i]->poll_ns = 0;
            *woken = true;
        }
    }
    free(taken);
    rq_args_free(&markers);
    return waited;
}

rq_lane *rq_lanes_wait(rq_lanes *lanes, int64_t until_ns, rq_error *error)
{
    int64_t stores = 0;
    bool woken = false;

    for (size_t i = 0; i < lanes->count; i++) {
        until_ns = RQ_MIN(until_ns, lanes->all[i]->poll_ns);
        stores += leads_its_store(lanes, i);
    }
    if (stores == 0) {
        struct timespec span = rq_clock_timespec(RQ_MAX(until_ns - rq_clock_ns(), 0));
        ppoll(&(struct pollfd){.fd = rq_signals_descriptor(), .events = POLLIN}, 1, &span, NULL);
    }
    for (size_t i = 0; i < lanes->count && !woken && stores > 0; i++) {
        int64_t slice_ns = stores > 1 ? RQ_MIN(until_ns, rq_clock_ns() + ROUND_OF_STORES_NS / stores) : until_ns;
        if (leads_its_store(lanes, i) && !wait_on(lanes, awaited_store(lanes->all[i]), slice_ns, &woken, error)) {
            return lanes->all[i];
        }
    }
    return NULL;
}

/*
 * How many calls each unit of weight gets in a turn: as many as let every busy lane fill its lease, so that fast
 * queues keep their speed. A slow one among them makes it one.
 */
static int64_t calls_per_weight(const rq_lanes *lanes, const rq_lane *chosen)
{
    int64_t calls = RQ_LEASE_LIMIT;

    for (size_t i = 0; i < lanes->count; i++) {
        const rq_lane *lane = lanes->all[i];
        if (lane == chosen || lane->poll_ns == 0) {
            calls = RQ_MIN(calls, lane->batch > 0 ? 1 : lane->consumer.prefetch / lane->weight);
        }
    }
    return RQ_MAX(calls, 1);
}

rq_lane *rq_lanes_pick(rq_lanes *lanes)
{
    int64_t now_ns = rq_clock_ns();
    rq_lane *lane = lanes->all[lanes->turn];

    if (lanes->count == 1) {
        lane->credit = RQ_LEASE_LIMIT;
        return lane->poll_ns <= now_ns ? lane : NULL;
    }
    if (lane->poll_ns == 0 && now_ns >= lanes->look_ns) {
        rq_error ignored; /* the next exchange meets it too */
        rq_lanes_wait(lanes, 0, &ignored);
        lanes->look_ns = rq_clock_ns() + LOOK_EVERY_NS;
    }
    /* A turn that was sized for fast tasks shrinks when they turn slow. */
    lane->credit = RQ_MIN(lane->credit, (int64_t)RQ_MAX(lane->weight, lane->consumer.prefetch));
    if (lane->poll_ns == 0 && lane->credit > 0) {
        return lane;
    }
    for (size_t i = 0; i < lanes->count; i++) {
        lanes->turn = (lanes->turn + 1) % lanes->count;
        lane = lanes->all[lanes->turn];
        if (lane->poll_ns <= now_ns) {
            lane->credit = lane->weight * calls_per_weight(lanes, lane);
            return lane;
        }
    }
    return NULL;
}
