#include "src/store/queue.h"

#include <stdlib.h>

extern const rq_script rq_script_configure;

const char *const rq_state_names[RQ_STATE_COUNT] = {"ready", "delayed", "blocked", "running", "done", "dead"};

rq_state rq_state_named(rq_bytes name)
{
    rq_state state = 0;

    while (state < RQ_STATE_COUNT && !rq_bytes_equal(name, rq_bytes_of(rq_state_names[state]))) {
        state++;
    }
    return state;
}

rq_queue rq_queue_of(rq_store *store, rq_bytes name)
{
    return (rq_queue){store, name, rq_store_base(store, name)};
}

void rq_queue_free(rq_queue *queue)
{
    free(queue->base);
    *queue = (rq_queue){0};
}

rq_call rq_queue_call(const rq_queue *queue, const rq_script *script)
{
    return rq_store_call(script, queue->base, "meta");
}

static bool add_name(const rq_queue *queue, bool durable, rq_error *error)
{
    rq_link *link = queue->store->link;
    rq_args names = {0};

    rq_store_add_key(&names, queue->store->url->prefix, "queues");
    bool added = link->backend->add_name(link, rq_args_at(&names, 0), queue->name, durable, error);
    rq_args_free(&names);
    return added;
}

void rq_queue_mend_name(const rq_queue *queue)
{
    if (queue->store->url->kind == RQ_URL_CLUSTER) {
        queue->store->link->hasty = true;
        add_name(queue, false, &(rq_error){0});
        queue->store->link->hasty = false;
    }
}

/* The name goes in first, so that no queue is ever missing from the list. Both steps can be made twice. */
static bool create(const rq_queue *queue, rq_reply *reply, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_configure);

    rq_args_add_text(&call.args, "create");
    /* In a Cluster the names are on a node of their own, whose replicas no add waits for. */
    bool created = add_name(queue, queue->store->url->kind == RQ_URL_CLUSTER, error) &&
                   rq_store_run(queue->store, &call, reply, error);
    if (!created && error->code == RQ_ERROR_UNANSWERED) {
        error->code = RQ_ERROR_CONNECTION; /* what the caller asked for has not been sent */
    }
    rq_args_free(&call.args);
    return created;
}

bool rq_queue_run_creating(const rq_queue *queue, const rq_call *call, rq_reply *reply, rq_error *error)
{
    if (!rq_store_run(queue->store, call, reply, error)) {
        return false;
    }
    if (rq_reply_peek(reply) != RQ_VALUE_NIL) {
        return true;
    }
    return create(queue, reply, error) && rq_store_run(queue->store, call, reply, error) &&
           (rq_reply_peek(reply) != RQ_VALUE_NIL ||
            rq_error_set(error, RQ_ERROR_SERVER, "The queue '%.*s' was deleted as soon as it was made",
                         RQ_BYTES_PRINT(queue->name)));
}

bool rq_queue_ask(const rq_queue *queue, rq_call *call, int64_t *answer, rq_error *error)
{
    rq_reply reply = {0};
    bool answered = call->read_only ? rq_store_run_repeatable(queue->store, call, &reply, error)
                                    : rq_queue_run_creating(queue, call, &reply, error);

    if (answered && answer) {
        *answer = rq_reply_integer(&reply);
    }
    rq_reply_free(&reply);
    rq_args_free(&call->args);
    return answered;
}

bool rq_queue_fetch_bodies(const rq_queue *queue, const rq_args *uids, rq_reply *bodies, rq_error *error)
{
    rq_link *link = queue->store->link;
    rq_args args = {0};

    rq_store_add_key(&args, queue->base, "bodies");
    rq_args_add_all(&args, uids);
    bool fetched = link->backend->fetch(link, &args, bodies, error);
    rq_args_free(&args);
    return fetched;
}

bool rq_queue_get_names(rq_store *store, rq_reply *names, rq_error *error)
{
    rq_args key = {0};

    rq_store_add_key(&key, store->url->prefix, "queues");
    bool read = store->link->backend->get_names(store->link, rq_args_at(&key, 0), names, error);
    rq_args_free(&key);
    return read;
}
