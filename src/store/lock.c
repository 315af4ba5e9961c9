#include "src/store/lock.h"

#include "src/base/memory.h"

extern const rq_script rq_script_lock_acquire, rq_script_lock_renew, rq_script_lock_release, rq_script_lock_holders;

rq_lock_keys rq_lock_keys_of(const rq_store *store, rq_bytes name)
{
    char *own_base = rq_store_base(store, name);
    rq_buffer suffix = {0};

    rq_buffer_append(&suffix, rq_bytes_of(own_base + strlen(store->url->prefix)));
    rq_buffer_append(&suffix, (rq_bytes){"lock", sizeof "lock"});
    free(own_base);
    return (rq_lock_keys){rq_store_base(store, rq_bytes_of("locks")), suffix.data};
}

void rq_lock_keys_free(rq_lock_keys *keys)
{
    free(keys->base);
    free(keys->suffix);
}

static rq_call start(const rq_script *script, const rq_lock_keys *keys, rq_bytes owner)
{
    rq_call call = rq_store_call(script, keys->base, "tokens");

    rq_store_add_key(&call.args, keys->base, keys->suffix);
    call.key_count++;
    if (owner.data) {
        rq_args_add(&call.args, owner);
    }
    return call;
}

/* Frees the call, and reads its reply as `count` numbers. */
static bool finish(rq_store *store, rq_call *call, int64_t *numbers, size_t count, rq_error *error)
{
    rq_reply reply = {0};
    bool repeatable = call->script != &rq_script_lock_release;
    bool done = (repeatable ? rq_store_run_repeatable : rq_store_run)(store, call, &reply, error);

    for (size_t i = 0; i < count; i++) {
        numbers[i] = done ? rq_reply_integer(&reply) : 0;
    }
    rq_reply_free(&reply);
    rq_args_free(&call->args);
    return done;
}

bool rq_lock_acquire(rq_store *store, const rq_lock_keys *keys, const rq_lock_request *request, rq_lock_answer *answer,
                     rq_error *error)
{
    rq_call call = start(&rq_script_lock_acquire, keys, request->owner);
    int64_t numbers[4];

    call.durable = request->permits > 0;
    rq_args_add_integer(&call.args, request->ttl_ms);
    rq_args_add_integer(&call.args, request->grace_ms);
    rq_args_add_integer(&call.args, request->permits);
    rq_args_add_integer(&call.args, request->ticket);

    bool done = finish(store, &call, numbers, RQ_COUNT(numbers), error);

    *answer = (rq_lock_answer){numbers[0], numbers[1], numbers[2], numbers[3]};
    return done;
}

bool rq_lock_wait(rq_store *store, const rq_lock_keys *keys, rq_bytes owner, int64_t until_ns, rq_error *error)
{
    rq_args marker = {0};
    bool taken = false;

    rq_buffer_append(&marker.bytes, rq_bytes_of(keys->base));
    rq_buffer_append(&marker.bytes, rq_bytes_of(keys->suffix));
    rq_buffer_append(&marker.bytes, rq_bytes_of(":wake:"));
    rq_args_add(&marker, owner);

    bool done = rq_store_wait(store, &(rq_wait){&marker, until_ns, -1, &taken}, error);

    rq_args_free(&marker);
    return done;
}

bool rq_lock_renew(rq_store *store, const rq_lock_keys *keys, rq_bytes owner, int64_t ttl_ms, int64_t *token,
                   rq_error *error)
{
    rq_call call = start(&rq_script_lock_renew, keys, owner);

    call.read_only = ttl_ms == 0;
    rq_args_add_integer(&call.args, ttl_ms);
    return finish(store, &call, token, 1, error);
}

bool rq_lock_release(rq_store *store, const rq_lock_keys *keys, rq_bytes owner, bool *was_held, rq_error *error)
{
    rq_call call = start(&rq_script_lock_release, keys, owner);
    int64_t held;
    bool done = finish(store, &call, &held, 1, error);

    *was_held = held != 0;
    return done;
}

bool rq_lock_holders(rq_store *store, const rq_lock_keys *keys, rq_reply *reply, rq_error *error)
{
    rq_call call = start(&rq_script_lock_holders, keys, (rq_bytes){0});

    call.read_only = true;

    bool done = rq_store_run_repeatable(store, &call, reply, error);

    rq_args_free(&call.args);
    return done;
}
