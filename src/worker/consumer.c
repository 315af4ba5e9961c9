#include "src/worker/consumer.h"

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/worker/firing.h"
#include "src/worker/interrupt.h"

/* A prefetched batch should take twenty times its exchange, within these bounds: the keeper closes it at 50 ms. */
#define SHORTEST_BATCH_NS (10 * RQ_MILLISECOND_NS)
#define LONGEST_BATCH_NS (30 * RQ_MILLISECOND_NS)
enum { EXCHANGES_IN_A_BATCH = 20, MOST_GROWTH = 8 };

/* How often a take that may not wait asks again while the store has upkeep in the way. */
enum { MOST_EXTRA_EXCHANGES = 16 };

rq_consumer rq_consumer_of(const rq_queue *queue, const rq_policy *policy, rq_keeper *keeper)
{
    return (rq_consumer){queue, policy, keeper, .request.stops = -1, .prefetch = 1};
}

void rq_consumer_measure(rq_consumer *consumer)
{
    if (consumer->lease && consumer->lease->claimed > 0) {
        int64_t tasks = consumer->lease->claimed;
        int64_t batch_ns = RQ_CLAMP(EXCHANGES_IN_A_BATCH * consumer->exchange_ns, SHORTEST_BATCH_NS, LONGEST_BATCH_NS);
        int64_t fitting = batch_ns * tasks / (rq_clock_ns() - consumer->leased_ns + 1);
        int64_t most = RQ_CLAMP(MOST_GROWTH * tasks, consumer->prefetch, RQ_LEASE_LIMIT);
        consumer->prefetch = (uint32_t)RQ_CLAMP(fitting, 1, most);
    }
}

static void let_go(rq_consumer *consumer, bool on_purpose)
{
    if (consumer->lease) {
        rq_lease_let_go(consumer->lease, on_purpose);
        consumer->lease = NULL;
    }
}

/* Hands back whatever an unanswered request was granted. */
static bool disown(rq_consumer *consumer, rq_error *error)
{
    rq_settlement settlement = {.lease = consumer->request.lease};

    rq_step_write(&settlement.steps, &(rq_step){.verb = RQ_VERB_UNLEASE, .end = RQ_LEASE_LIMIT});
    consumer->unanswered = !rq_exchange_settle(consumer->queue, &settlement, error);
    rq_args_free(&settlement.steps);
    return !consumer->unanswered;
}

static bool may_be_granted(const rq_consumer *consumer)
{
    return consumer->unanswered && consumer->generation == rq_fork_generation();
}

/* A request that went unanswered keeps its name, so that the store grants the same tasks again. */
static bool prepare(rq_consumer *consumer, rq_mode mode, uint32_t size, int64_t now_ns, rq_error *error)
{
    rq_request *request = &consumer->request;

    if (may_be_granted(consumer) && size < request->size && !disown(consumer, error)) {
        return false;
    }
    if (!may_be_granted(consumer)) {
        request->lease = rq_id_next();
        request->size = size;
        consumer->generation = rq_fork_generation();
    }
    request->mode = mode;
    request->duration_ms = consumer->policy->lease_ms;
    request->max_crashes = consumer->policy->max_crashes;
    request->linger_ms = consumer->linger_ms;
    request->show_presence = now_ns >= consumer->presence_ns;
    return true;
}

/*
 * The count of stops says nothing of one that came before the first answer, but its age does. The earliest time that
 * the age allows is out by the request's way to the store, so the second answer, which needs no connecting, is asked
 * too.
 */
static bool missed_a_stop(const rq_consumer *consumer, int64_t sent_ns)
{
    int64_t age_ms = consumer->answer.stop_age_ms;

    return consumer->is_worker && consumer->answers < 2 && age_ms >= 0 &&
           age_ms < (sent_ns - consumer->since_ns) / RQ_MILLISECOND_NS;
}

static void heed_answer(rq_consumer *consumer, int64_t sent_ns)
{
    if (consumer->request.show_presence) {
        consumer->presence_ns = sent_ns + RQ_SECOND_NS;
    }
    /* The count falls when a store loses its data, and that is no call to stop. */
    consumer->stopped = (consumer->request.stops >= 0 && consumer->answer.stops > consumer->request.stops) ||
                        missed_a_stop(consumer, sent_ns);
    consumer->answers++;
    if (consumer->is_worker && !consumer->stopped) {
        consumer->request.stops = consumer->answer.stops;
    }
    if (consumer->answer.schedule_due) {
        rq_firing_run(consumer->queue);
    }
    consumer->leased_ns = rq_clock_ns();
    consumer->exchange_ns = consumer->leased_ns - sent_ns;
}

bool rq_consumer_exchange(rq_consumer *consumer, rq_mode mode, uint32_t size, rq_error *error)
{
    int64_t sent_ns = rq_clock_ns();
    rq_settlement settlement;
    rq_reply reply = {0};

    if (!prepare(consumer, mode, RQ_MIN(size, RQ_LEASE_LIMIT), sent_ns, error)) {
        return false;
    }
    if (consumer->lease) {
        rq_settlement_note_unclaimed(consumer->lease);
    }
    bool settles = consumer->lease && rq_settlement_begin(consumer->lease, &settlement);
    bool answered = rq_exchange(consumer->queue, settles ? &settlement : NULL, &consumer->request, &consumer->answer,
                                &reply, error);
    bool held = !settles || rq_settlement_end(consumer->lease, &settlement, answered, error);

    if (answered) {
        let_go(consumer, true);
    }
    if (answered && rq_reply_left(&reply) > 0) {
        consumer->lease = rq_lease_start(consumer->queue, consumer->keeper, &consumer->request, &consumer->answer,
                                         &reply, sent_ns, consumer->is_worker, error);
        consumer->unanswered = !consumer->lease;
        answered = consumer->lease != NULL;
    } else {
        consumer->unanswered = !answered && (may_be_granted(consumer) || error->code == RQ_ERROR_UNANSWERED);
    }
    if (answered) {
        heed_answer(consumer, sent_ns);
    }
    rq_reply_free(&reply);
    return answered && held;
}

static bool await_marker(const rq_consumer *consumer, int64_t until_ns, rq_error *error)
{
    rq_args marker = {0};
    bool taken = false;

    rq_store_add_key(&marker, consumer->queue->base, "wake");
    until_ns = RQ_MIN(until_ns, consumer->leased_ns + consumer->answer.wait_ms * RQ_MILLISECOND_NS);
    bool waited = rq_store_wait(consumer->queue->store, &(rq_wait){&marker, until_ns, -1, &taken}, error);
    rq_args_free(&marker);
    return waited;
}

bool rq_consumer_take(rq_consumer *consumer, rq_mode mode, uint32_t size, int64_t until_ns, rq_error *error)
{
    for (int extra = 0; rq_interrupt_run();) {
        if (!rq_consumer_exchange(consumer, mode, size, error) && error->code != RQ_ERROR_LEASE_LOST) {
            return false;
        }
        bool time_is_up = consumer->leased_ns >= until_ns;
        if (consumer->lease || (time_is_up && (consumer->answer.wait_ms > 0 || ++extra > MOST_EXTRA_EXCHANGES))) {
            break;
        }
        if (consumer->answer.wait_ms > 0 && !await_marker(consumer, until_ns, error)) {
            return false;
        }
    }
    return true;
}

bool rq_consumer_settle(rq_consumer *consumer, rq_error *error)
{
    if (!consumer->lease) {
        return true;
    }
    rq_settlement_note_unclaimed(consumer->lease);
    bool settled = rq_settlement_send(consumer->lease, NULL, error);
    if (settled || error->code == RQ_ERROR_LEASE_LOST) {
        let_go(consumer, true);
    }
    return settled;
}

void rq_consumer_end(rq_consumer *consumer, bool on_purpose)
{
    rq_error ignored;

    if (on_purpose && may_be_granted(consumer)) {
        disown(consumer, &ignored);
    }
    if (on_purpose) {
        rq_consumer_settle(consumer, &ignored);
    } else if (consumer->lease) {
        rq_lease_abandon(consumer->lease);
    }
    let_go(consumer, on_purpose);
}
