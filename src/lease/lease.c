#include "src/lease/lease.h"

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/lease/settlement.h"

/* Prefetched tasks that have not started by then go back. A batch is sized to take less. */
#define CLOSE_AFTER_NS (50 * RQ_MILLISECOND_NS)

static void set_deadline(rq_lease *lease, int64_t sent_ns)
{
    atomic_store(&lease->deadline_ns, sent_ns + lease->duration_ms * RQ_MILLISECOND_NS);
}

static int64_t renewal_after(const rq_lease *lease, int64_t sent_ns)
{
    return sent_ns + lease->duration_ms * RQ_MILLISECOND_NS / 3;
}

/* On either thread. Returns whether the store answered. */
static bool renew(rq_lease *lease, const rq_queue *queue, int64_t now_ns)
{
    rq_error ignored;
    bool held;

    if (!rq_exchange_renew(queue, &lease->name, lease->duration_ms, &held, &ignored)) {
        return false;
    }
    if (held) {
        set_deadline(lease, now_ns);
    } else {
        atomic_store(&lease->lost, true);
    }
    return true;
}

static int64_t tend(rq_duty *duty, rq_store *store)
{
    rq_lease *lease = (rq_lease *)duty;
    rq_queue queue = {store, lease->queue.name, lease->queue.base};
    int64_t now_ns = rq_clock_ns();

    if (now_ns >= lease->renew_ns) {
        lease->renew_ns = renew(lease, &queue, now_ns) ? renewal_after(lease, now_ns) : now_ns + RQ_KEEPER_RETRY_NS;
    } else if (now_ns >= lease->close_ns) {
        lease->close_ns = rq_settlement_close(lease, &queue) ? RQ_NEVER : now_ns + RQ_KEEPER_RETRY_NS;
    }
    return atomic_load(&lease->lost) ? RQ_NEVER : RQ_MIN(lease->close_ns, lease->renew_ns);
}

static void destroy(rq_duty *duty)
{
    rq_lease *lease = (rq_lease *)duty;

    pthread_mutex_destroy(&lease->mutex);
    rq_args_free(&lease->notes);
    rq_reply_free(&lease->elements);
    rq_reply_free(&lease->bodies);
    free(lease->slots);
    free((char *)lease->queue.name.data);
    rq_queue_free(&lease->queue);
    free(lease);
}

static bool fetch_large_bodies(rq_lease *lease, rq_error *error)
{
    rq_args uids = {0};
    rq_task task;

    for (uint32_t i = 0; i < lease->size; i++) {
        if (rq_task_parse(&task, lease->slots[i].element) && task.apart) {
            rq_args_add(&uids, task.uid);
        }
    }
    if (rq_args_count(&uids) == 0) {
        return true;
    }
    bool fetched = rq_queue_fetch_bodies(&lease->queue, &uids, &lease->bodies, error);
    for (uint32_t i = 0; fetched && i < lease->size; i++) {
        if (rq_task_parse(&task, lease->slots[i].element) && task.apart) {
            rq_bytes body = rq_reply_bytes(&lease->bodies);
            lease->slots[i].large_body = body.size == task.body.size ? body.data : NULL;
        }
    }
    rq_args_free(&uids);
    return fetched;
}

rq_lease *rq_lease_start(const rq_queue *queue, rq_keeper *keeper, const rq_request *request, const rq_answer *answer,
                         rq_reply *reply, int64_t sent_ns, bool confirms_finished, rq_error *error)
{
    rq_lease *lease = rq_memory_zeroed(sizeof *lease);

    lease->duty = (rq_duty){.tend = tend, .destroy = destroy, .references = 1};
    lease->queue = rq_queue_of(queue->store, (rq_bytes){rq_memory_copy(queue->name), queue->name.size});
    lease->duty.base = lease->queue.base;
    lease->name = request->lease;
    lease->duration_ms = request->duration_ms;
    lease->generation = rq_fork_generation();
    lease->plain = answer->plain;
    lease->confirms_finished = confirms_finished;
    lease->holders = 1;
    lease->elements = *reply;
    *reply = (rq_reply){0};
    lease->size = lease->open = (uint32_t)rq_reply_left(&lease->elements);
    lease->slots = rq_memory_resize(NULL, lease->size * sizeof *lease->slots);
    for (uint32_t i = 0; i < lease->size; i++) {
        lease->slots[i] = (struct rq_slot){.element = rq_reply_bytes(&lease->elements), .open = true};
    }
    pthread_mutex_init(&lease->mutex, NULL);
    set_deadline(lease, sent_ns);
    lease->renew_ns = renewal_after(lease, sent_ns);

    /* The first task is never handed back unstarted, so that even a starved process gets on. */
    bool prefetched = request->mode == RQ_MODE_PREFETCH;
    atomic_init(&lease->claims, 1);
    lease->claimed = prefetched ? 0 : lease->size;
    lease->close_ns = prefetched && lease->size > 1 ? rq_clock_ns() + CLOSE_AFTER_NS : RQ_NEVER;

    if (!rq_keeper_add(keeper, &lease->duty, RQ_MIN(lease->close_ns, lease->renew_ns), error) ||
        (!lease->plain && !fetch_large_bodies(lease, error))) {
        rq_lease_let_go(lease, false);
        return NULL;
    }
    return lease;
}

void rq_lease_drop(rq_lease *lease, bool on_purpose)
{
    if (on_purpose) {
        rq_settlement_drop(lease);
    }
    rq_keeper_remove(&lease->duty);
}

void rq_lease_let_go(rq_lease *lease, bool on_purpose)
{
    if (--lease->holders == 0) {
        rq_lease_drop(lease, on_purpose);
        rq_duty_release(&lease->duty);
    }
}

void rq_lease_abandon(rq_lease *lease)
{
    atomic_store(&lease->lost, true);
    rq_keeper_remove(&lease->duty);
}

bool rq_lease_is_held(rq_lease *lease)
{
    int64_t now_ns = rq_clock_ns();

    if (!rq_lease_is_lost(lease)) {
        renew(lease, &lease->queue, now_ns);
    }
    return !rq_lease_is_lost(lease) && now_ns < atomic_load(&lease->deadline_ns);
}

bool rq_lease_proves_lost(rq_lease *lease)
{
    int64_t deadline_ns = atomic_load(&lease->deadline_ns);

    if (deadline_ns != lease->doubted_deadline_ns && rq_clock_ns() >= deadline_ns) {
        lease->doubted_deadline_ns = deadline_ns;
        rq_lease_is_held(lease);
    }
    return rq_lease_is_lost(lease);
}

bool rq_lease_read(const rq_lease *lease, uint32_t index, rq_task *task)
{
    if (!rq_task_parse(task, lease->slots[index].element)) {
        return false;
    }
    if (task->apart) {
        task->body.data = lease->slots[index].large_body;
    }
    return task->body.data != NULL;
}
