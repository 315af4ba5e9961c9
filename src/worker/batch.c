#include "src/worker/batch.h"

#include "src/base/clock.h"
#include "src/worker/ending.h"

/* No task starts while one that began longer ago than this is finished and unreported: the most that a crash repeats.
 */
#define REPORT_AFTER_NS (250 * RQ_MICROSECOND_NS)

/* When this many tasks of a failed list fail one by one from the start, the fault is not in the tasks. */
enum { FAILURES_THAT_SPARE_THE_REST = 3 };

/* The lease is lost as in a crash, but the tasks that were finished need not run again. */
static void abandon_after_exit(rq_lane *lane)
{
    rq_error ignored;

    rq_settlement_send(lane->consumer.lease, NULL, &ignored);
    rq_consumer_end(&lane->consumer, false);
}

/* If the store is out of reach the batch ends, and the next exchange says so. */
static bool report(rq_loop *loop, rq_lease *lease)
{
    rq_error error;
    bool reported = rq_settlement_report(lease, &error);

    if (!reported && error.code == RQ_ERROR_LEASE_LOST) {
        loop->report(loop, &error);
    }
    rq_ending_check_memory(loop);
    return reported && !loop->ending;
}

static void run_one_by_one(rq_loop *loop, rq_lane *lane)
{
    rq_lease *lease = lane->consumer.lease;
    int64_t now_ns = rq_clock_ns();
    int64_t report_ns = now_ns + REPORT_AFTER_NS;

    while (rq_lease_claim(lease, now_ns)) {
        uint32_t index = lease->claimed - 1;
        loop->call_ns = now_ns;
        rq_outcome outcome = loop->run_task(loop, lane, index);
        if (outcome == RQ_OUTCOME_EXITED) {
            abandon_after_exit(lane);
            return;
        }
        rq_settlement_finish(lease, index);
        loop->handled += outcome != RQ_OUTCOME_UNREADABLE;
        lane->credit--;
        now_ns = rq_clock_ns();
        if (rq_ending_check(loop, now_ns)) {
            break;
        }
        if (now_ns >= report_ns && lease->claimed < lease->size) {
            if (!report(loop, lease)) {
                break;
            }
            now_ns = rq_clock_ns();
            report_ns = now_ns + REPORT_AFTER_NS;
        }
    }
    rq_consumer_measure(&lane->consumer);
}

static void note_rest(rq_lease *lease, uint32_t first, int64_t delay_ms)
{
    if (first < lease->size) {
        rq_settlement_note(lease, &(rq_step){RQ_VERB_UNLEASE, first, lease->size, .delay_ms = delay_ms});
    }
}

/* After a list has failed as a whole: each open task again, in a list of one. Returns how many it got through. */
static uint32_t isolate(rq_loop *loop, rq_lane *lane, rq_outcome *outcome)
{
    rq_lease *lease = lane->consumer.lease;
    int tried = 0;
    int failed = 0;

    for (uint32_t i = 0; i < lease->size; rq_settlement_finish(lease, i++)) {
        if (!lease->slots[i].open) {
            continue;
        }
        if (rq_ending_check(loop, rq_clock_ns()) || !report(loop, lease) || rq_lease_proves_lost(lease)) {
            note_rest(lease, i, 0);
            return i;
        }
        if (tried == FAILURES_THAT_SPARE_THE_REST && failed == tried) {
            rq_task task;
            rq_lease_read(lease, i, &task);
            note_rest(lease, i, rq_policy_backoff_ms(lane->consumer.policy, &task));
            return i;
        }
        *outcome = loop->run_list(loop, lane, i, i + 1);
        if (*outcome == RQ_OUTCOME_EXITED) {
            return i;
        }
        tried++;
        failed += *outcome == RQ_OUTCOME_THREW;
    }
    return lease->size;
}

static void run_together(rq_loop *loop, rq_lane *lane)
{
    rq_lease *lease = lane->consumer.lease;
    rq_outcome outcome = loop->run_list(loop, lane, 0, lease->size);

    lane->credit--;
    if (outcome == RQ_OUTCOME_THREW && lease->size > 1) {
        loop->handled += isolate(loop, lane, &outcome);
    } else if (outcome != RQ_OUTCOME_EXITED) {
        for (uint32_t i = 0; i < lease->size; i++) {
            rq_settlement_finish(lease, i);
        }
        loop->handled += outcome == RQ_OUTCOME_UNREADABLE ? 0 : lease->size;
    }
    if (outcome == RQ_OUTCOME_EXITED) {
        abandon_after_exit(lane);
    }
}

void rq_batch_run(rq_loop *loop, rq_lane *lane)
{
    if (lane->batch > 0) {
        run_together(loop, lane);
    } else {
        run_one_by_one(loop, lane);
    }
    rq_ending_check_memory(loop);
}
