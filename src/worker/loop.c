#include "src/worker/loop.h"

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/store/control.h"
#include "src/worker/batch.h"
#include "src/worker/ending.h"
#include "src/worker/interrupt.h"
#include "src/worker/pool_child.h"

static void report(rq_loop *loop, rq_lane *lane, const rq_error *error)
{
    if (error->code != RQ_ERROR_LEASE_LOST) {
        rq_lane_back_off(lane);
    }
    if (!EG(exception)) {
        loop->report(loop, error);
    }
}

static void settle(rq_loop *loop, rq_lane *lane)
{
    rq_error error;

    if (!rq_consumer_settle(&lane->consumer, &error)) {
        report(loop, lane, &error);
    }
}

static uint32_t next_size(const rq_loop *loop, const rq_lane *lane)
{
    int64_t size = lane->batch > 0 ? lane->batch : RQ_MIN(lane->consumer.prefetch, lane->credit);

    if (loop->prefetch > 0 && lane->batch == 0) {
        size = RQ_MIN(size, loop->prefetch);
    }
    return (uint32_t)(loop->max_tasks > 0 ? RQ_MIN(size, loop->max_tasks - loop->handled) : size);
}

/*
 * A store that refuses the very first request is set up wrongly, and waiting will not mend that. One that is down may
 * only be starting, which is worth waiting for unless the Worker is meant to end.
 */
static bool is_hopeless(const rq_loop *loop, const rq_lane *lane, const rq_error *error)
{
    bool down = error->code == RQ_ERROR_CONNECTION || error->code == RQ_ERROR_UNANSWERED;

    return !lane->reached && (!down || loop->until_empty);
}

/* The store takes a crashed process for a live one until its lease is over, but a Pool knows better. */
static bool expects_tasks(const rq_consumer *consumer)
{
    int64_t sent_ns = consumer->leased_ns - consumer->exchange_ns;

    return consumer->answer.coming ||
           (consumer->answer.running > 0 && rq_pool_child_follows_crash(consumer->policy->lease_ms, sent_ns));
}

/* One exchange, and the tasks that it brings. */
static bool serve(rq_loop *loop, rq_lane *lane, rq_error *error)
{
    rq_consumer *consumer = &lane->consumer;
    rq_mode mode = lane->batch > 0 ? RQ_MODE_BATCH : RQ_MODE_PREFETCH;
    rq_link *link = consumer->queue->store->link;

    link->hasty = rq_lanes_lack_patience(&loop->lanes, lane);
    bool answered = rq_consumer_exchange(consumer, mode, next_size(loop, lane), error);
    link->hasty = false;
    if (!answered) {
        if (is_hopeless(loop, lane, error)) {
            return false;
        }
        report(loop, lane, error);
        if (error->code != RQ_ERROR_LEASE_LOST) {
            return true;
        }
    }
    if (!lane->reached) {
        rq_queue_mend_name(consumer->queue);
    }
    lane->reached = true;
    lane->errors = 0;
    lane->poll_ns = consumer->lease ? 0 : consumer->leased_ns + consumer->answer.wait_ms * RQ_MILLISECOND_NS;
    lane->empty_at = consumer->lease || expects_tasks(consumer) ? -1 : loop->handled;
    if (consumer->stopped) {
        loop->ending = RQ_ENDING_STOP_WORKERS;
    }
    if (consumer->lease && !rq_ending_check(loop, consumer->leased_ns)) {
        rq_batch_run(loop, lane);
    } else if (consumer->lease) {
        consumer->lease->claimed = 0; /* so that a batch goes back too */
    }
    return true;
}

/* A handler may add to any queue, so each must have been found empty since the last task. */
static bool confirm_empty(rq_loop *loop)
{
    bool empty = true;

    for (size_t i = 0; i < loop->lanes.count; i++) {
        rq_lane *lane = loop->lanes.all[i];
        if (lane->empty_at >= 0 && lane->empty_at != loop->handled) {
            lane->poll_ns = 0;
        }
        empty &= lane->empty_at == loop->handled;
    }
    return empty;
}

static void idle(rq_loop *loop)
{
    rq_error error;

    if (loop->until_empty && confirm_empty(loop)) {
        loop->ending = RQ_ENDING_EMPTY;
        return;
    }
    rq_lane *failed = rq_lanes_wait(&loop->lanes, loop->end_ns, &error);
    if (failed) {
        report(loop, failed, &error);
    }
}

static void leave(rq_loop *loop, rq_lane *lane)
{
    rq_error ignored;

    if (loop->generation == rq_fork_generation()) {
        settle(loop, lane);
    }
    rq_consumer_end(&lane->consumer, true);
    if (lane->reached && lane->errors == 0 && loop->generation == rq_fork_generation()) {
        rq_control_leave(lane->consumer.queue, &ignored);
    }
}

static void start(rq_loop *loop)
{
    loop->handled = 0;
    loop->ending = RQ_ENDING_NONE;
    loop->end_ns = loop->max_time_ms > 0 ? rq_clock_ns() + loop->max_time_ms * RQ_MILLISECOND_NS : RQ_NEVER;
    loop->generation = rq_fork_generation();
    loop->lanes.turn = loop->lanes.count - 1;
    for (size_t i = 0; i < loop->lanes.count; i++) {
        rq_lane *lane = loop->lanes.all[i];
        rq_consumer consumer = rq_consumer_of(lane->consumer.queue, lane->consumer.policy, lane->consumer.keeper);
        consumer.is_worker = true;
        consumer.since_ns = rq_pool_child_since_ns();
        consumer.linger_ms = lane->consumer.linger_ms;
        *lane = (rq_lane){consumer, lane->batch, lane->weight, .empty_at = -1};
    }
}

static bool turn(rq_loop *loop, rq_error *error)
{
    rq_lane *last = NULL;

    while (rq_interrupt_run() && !rq_ending_check(loop, rq_clock_ns())) {
        rq_lane *lane = rq_lanes_pick(&loop->lanes);
        if (last && last != lane && last->errors == 0) {
            settle(loop, last);
        }
        last = lane;
        if (!lane) {
            idle(loop);
        } else if (!serve(loop, lane, error)) {
            return false;
        }
    }
    return true;
}

bool rq_loop_run(rq_loop *loop, rq_error *error)
{
    static const rq_stage STAGES[] = {
        [RQ_ENDING_EMPTY] = RQ_STAGE_EMPTY,   [RQ_ENDING_LIMIT] = RQ_STAGE_LIMIT,
        [RQ_ENDING_STOP] = RQ_STAGE_STOPPED,  [RQ_ENDING_STOP_WORKERS] = RQ_STAGE_RESTART,
        [RQ_ENDING_SIGNAL] = RQ_STAGE_SIGNAL, [RQ_ENDING_EXCEPTION] = RQ_STAGE_WORKING,
    };

    start(loop);
    if (!rq_signals_start(error)) {
        return false;
    }
    rq_pool_child_report(RQ_STAGE_WORKING);
    bool started = rq_timeout_start(&loop->timeout, error) && turn(loop, error);
    rq_timeout_stop(&loop->timeout);
    if (!started || EG(exception)) {
        loop->ending = RQ_ENDING_EXCEPTION;
    }
    rq_pool_child_report(started ? STAGES[loop->ending] : RQ_STAGE_STARTING);
    for (size_t i = 0; i < loop->lanes.count; i++) {
        leave(loop, loop->lanes.all[i]);
    }
    if (loop->generation == rq_fork_generation()) {
        rq_signals_stop();
    }
    return started;
}

void rq_loop_abandon(rq_loop *loop)
{
    rq_timeout_stop(&loop->timeout);
    for (size_t i = 0; i < loop->lanes.count; i++) {
        rq_consumer_end(&loop->lanes.all[i]->consumer, false);
    }
}
