#include "src/store/deque.h"

#include "src/base/clock.h"
#include "src/base/memory.h"

#define MARKER "deque:wake"

extern const rq_script rq_script_deque_add, rq_script_deque_take, rq_script_deque_read, rq_script_deque_clear;

rq_deque_link rq_deque_link_of(rq_store *store, rq_bytes name)
{
    return (rq_deque_link){.store = store, .base = rq_store_base(store, name)};
}

void rq_deque_link_free(rq_deque_link *deque)
{
    free(deque->base);
    rq_reply_free(&deque->reply);
}

static rq_call start(const rq_deque_link *deque, const rq_script *script)
{
    rq_call call = rq_store_call(script, deque->base, "deque");

    rq_store_add_key(&call.args, deque->base, MARKER);
    call.key_count++;
    return call;
}

static bool finish(rq_deque_link *deque, rq_call *call, rq_error *error)
{
    bool done = (call->read_only ? rq_store_run_repeatable : rq_store_run)(deque->store, call, &deque->reply, error);

    rq_args_free(&call->args);
    return done;
}

bool rq_deque_add(rq_deque_link *deque, bool last, const rq_args *values, rq_error *error)
{
    rq_call call = start(deque, &rq_script_deque_add);

    call.durable = true;
    rq_args_add_text(&call.args, last ? "last" : "first");
    rq_args_add_all(&call.args, values);
    return finish(deque, &call, error);
}

bool rq_deque_take(rq_deque_link *deque, bool last, int64_t count, rq_error *error)
{
    rq_call call = start(deque, &rq_script_deque_take);

    rq_args_add_text(&call.args, last ? "last" : "first");
    rq_args_add_integer(&call.args, RQ_MIN(count, RQ_DEQUE_STEP_VALUES));
    return finish(deque, &call, error);
}

bool rq_deque_read(rq_deque_link *deque, int64_t from, int64_t to, rq_error *error)
{
    rq_call call = start(deque, &rq_script_deque_read);

    call.read_only = true;
    rq_args_add_integer(&call.args, from);
    rq_args_add_integer(&call.args, to);
    return finish(deque, &call, error);
}

bool rq_deque_clear(rq_deque_link *deque, rq_error *error)
{
    rq_call call = start(deque, &rq_script_deque_clear);

    return finish(deque, &call, error);
}

bool rq_deque_wait(rq_deque_link *deque, int64_t until_ns, rq_error *error)
{
    int64_t latest_ns = rq_clock_ns() + RQ_LONGEST_WAIT_NS;
    rq_args marker = {0};
    bool taken = false;

    rq_store_add_key(&marker, deque->base, MARKER);

    bool done = rq_store_wait(deque->store, &(rq_wait){&marker, RQ_MIN(until_ns, latest_ns), -1, &taken}, error);

    rq_args_free(&marker);
    return done;
}
