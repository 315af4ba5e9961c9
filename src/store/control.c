#include "src/store/control.h"

#include "src/base/id.h"
#include "src/base/memory.h"

extern const rq_script rq_script_clear, rq_script_configure, rq_script_remove, rq_script_repair, rq_script_retry,
    rq_script_retry_all;

static rq_call call_with(const rq_queue *queue, const rq_script *script, rq_bytes argument)
{
    rq_call call = rq_queue_call(queue, script);

    call.durable = true;
    rq_args_add(&call.args, argument);
    return call;
}

bool rq_control_switch(const rq_queue *queue, const char *verb, rq_error *error)
{
    rq_call call = call_with(queue, &rq_script_configure, rq_bytes_of(verb));

    return rq_queue_ask(queue, &call, NULL, error);
}

bool rq_control_limit(const rq_queue *queue, int64_t concurrency, int64_t rate, int64_t per_ms, rq_error *error)
{
    rq_call call = call_with(queue, &rq_script_configure, rq_bytes_of("limit"));

    rq_args_add_integer(&call.args, concurrency);
    rq_args_add_integer(&call.args, rate);
    rq_args_add_integer(&call.args, rate > 0 ? per_ms : 0);
    return rq_queue_ask(queue, &call, NULL, error);
}

bool rq_control_leave(const rq_queue *queue, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_configure);

    rq_args_add_text(&call.args, "leave");
    rq_args_add_text(&call.args, rq_id_of_process());
    return rq_queue_ask(queue, &call, NULL, error);
}

bool rq_control_retry(const rq_queue *queue, rq_bytes id, int64_t *count, rq_error *error)
{
    rq_call call = call_with(queue, &rq_script_retry, id);

    return rq_queue_ask(queue, &call, count, error);
}

bool rq_control_remove(const rq_queue *queue, rq_bytes id, int64_t *count, rq_error *error)
{
    rq_call call = call_with(queue, &rq_script_remove, id);

    return rq_queue_ask(queue, &call, count, error);
}

/* Runs a script that takes a cursor last, and answers with a count and the next cursor, until that is 0. */
static bool run_in_steps(const rq_queue *queue, rq_call *call, int64_t *count, rq_error *error)
{
    size_t fixed = rq_args_count(&call->args);
    rq_reply reply = {0};
    int64_t cursor = 0;
    bool answered;

    do {
        rq_args_truncate(&call->args, fixed);
        rq_args_add_integer(&call->args, cursor);
        answered = rq_store_run(queue->store, call, &reply, error);
        *count += answered ? rq_reply_integer(&reply) : 0;
        cursor = answered ? rq_reply_integer(&reply) : 0;
    } while (cursor > 0);
    rq_reply_free(&reply);
    rq_args_free(&call->args);
    return answered;
}

bool rq_control_retry_all(const rq_queue *queue, int64_t *count, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_retry_all);

    return run_in_steps(queue, &call, count, error);
}

static bool clear(const rq_queue *queue, const char *what, int64_t *count, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_clear);

    rq_args_add_text(&call.args, what);
    return run_in_steps(queue, &call, count, error);
}

bool rq_control_clear(const rq_queue *queue, const bool chosen[RQ_STATE_COUNT], int64_t *count, rq_error *error)
{
    /* In the order in which tasks move, so that none slips through. */
    static const rq_state ORDER[] = {RQ_STATE_BLOCKED, RQ_STATE_DELAYED, RQ_STATE_READY, RQ_STATE_DONE, RQ_STATE_DEAD};

    for (size_t i = 0; i < RQ_COUNT(ORDER); i++) {
        if (chosen[ORDER[i]] && !clear(queue, rq_state_names[ORDER[i]], count, error)) {
            return false;
        }
    }
    return clear(queue, "heads", count, error);
}

bool rq_control_repair(const rq_queue *queue, int64_t age_ms, int64_t *count, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_repair);

    rq_args_add_integer(&call.args, age_ms);
    return run_in_steps(queue, &call, count, error);
}
