#include "src/store/addition.h"

#include <inttypes.h>

#include "src/base/clock.h"
#include "src/base/id.h"

extern const rq_script rq_script_add, rq_script_append, rq_script_push;

/* A list this long will very likely still be there at the next add. */
enum { LASTING_BACKLOG = 100 };

/* A chunk holds the store for a few milliseconds at most. Replacing a message takes a dozen commands. */
enum { CHUNK_MESSAGES = 1000, CHUNK_DEBOUNCED = 200, CHUNK_BYTES = 512 * 1024 };

bool rq_message_write(rq_args *args, const rq_message *message)
{
    rq_id uid = rq_id_next();
    rq_task task = message->task;
    bool timed = message->delay_ms > 0 || task.due_ms > 0;

    task.uid = rq_id_bytes(&uid);
    task.apart = task.body.size > RQ_TASK_INLINE_LIMIT;
    if (timed) {
        rq_buffer_append(&args->bytes, rq_bytes_of(task.due_ms > 0 ? "@" : "+"));
        rq_args_add_integer(args, task.due_ms > 0 ? task.due_ms : message->delay_ms);
    }
    if (task.apart) {
        rq_args_add_text(args, "=");
        rq_args_add(args, task.body);
    }
    rq_task_write(&args->bytes, &task);
    rq_args_end(args);
    return !timed && rq_task_is_plain(&task);
}

rq_addition rq_addition_start(const rq_queue *queue, rq_sighting *sighting, int64_t max_length)
{
    rq_addition addition = {queue, sighting, max_length, rq_queue_call(queue, NULL), .all_plain = true};

    addition.call.durable = true;
    rq_args_add_integer(&addition.call.args, max_length);
    return addition;
}

void rq_addition_free(rq_addition *addition)
{
    rq_args_free(&addition->call.args);
}

bool rq_addition_put(rq_addition *addition, const rq_message *message)
{
    size_t most = message->task.debounce.size > 0 ? CHUNK_DEBOUNCED : CHUNK_MESSAGES;

    addition->all_plain &= rq_message_write(&addition->call.args, message);
    return ++addition->pending >= most || addition->call.args.bytes.size >= CHUNK_BYTES;
}

/*
 * Behind a backlog, plain tasks need no script: their list is known and nobody waits for its marker. They are stamped
 * here, with the store's time as it was heard within the last second. That halves the store's work. `seen` stays 0 if
 * the list has gone.
 */
static bool push(rq_addition *addition, int64_t *seen, rq_reply *reply, rq_error *error)
{
    rq_sighting *sighting = addition->sighting;
    int64_t age_ns = rq_clock_ns() - sighting->here_ns;

    if (sighting->backlog < LASTING_BACKLOG || age_ns > RQ_SECOND_NS) {
        return true;
    }
    const rq_args *elements = &addition->call.args;
    int64_t now_ms = sighting->store_ms + age_ns / RQ_MILLISECOND_NS;
    rq_task times = {.added_ms = now_ms, .due_ms = now_ms};
    rq_call call = {.script = &rq_script_push, .key_count = 1, .durable = true, .command = "RPUSHX"};

    rq_store_add_key(&call.args, addition->queue->base, "ready:0");
    for (size_t i = rq_args_count(elements) - addition->pending; i < rq_args_count(elements); i++) {
        rq_task_write_stamp(&call.args.bytes, &times);
        rq_args_add(&call.args, rq_args_at(elements, i));
    }
    bool answered = rq_store_run(addition->queue->store, &call, reply, error);
    sighting->backlog = (answered ? rq_reply_integer(reply) : 0) - (int64_t)addition->pending;
    *seen = sighting->backlog > 0 ? (int64_t)addition->pending : 0;
    addition->stored += *seen;
    rq_args_free(&call.args);
    return answered;
}

static bool run_script(rq_addition *addition, bool plain, int64_t *seen, rq_reply *reply, rq_error *error)
{
    addition->call.script = plain ? &rq_script_append : &rq_script_add;
    if (!rq_queue_run_creating(addition->queue, &addition->call, reply, error)) {
        return false;
    }
    addition->stored += rq_reply_integer(reply);
    *seen = rq_reply_integer(reply);
    if (plain) {
        addition->sighting->store_ms = rq_reply_integer(reply);
        addition->sighting->backlog = rq_reply_integer(reply);
        addition->sighting->here_ns = rq_clock_ns();
    }
    return true;
}

bool rq_addition_flush(rq_addition *addition, rq_error *error)
{
    if (addition->pending == 0) {
        return true;
    }
    bool plain = addition->all_plain && addition->max_length == 0;
    rq_reply reply = {0};
    int64_t seen = 0;
    bool answered = (!plain || push(addition, &seen, &reply, error)) &&
                    (seen > 0 || run_script(addition, plain, &seen, &reply, error));

    rq_reply_free(&reply);
    if (!answered) {
        return false;
    }
    bool whole = seen == (int64_t)addition->pending;
    addition->seen += seen;
    addition->pending = 0;
    addition->all_plain = true;
    rq_args_truncate(&addition->call.args, addition->call.key_count + 1);
    return whole || rq_error_set(error, RQ_ERROR_FULL, "The queue '%.*s' is full: its maxLength is %" PRId64,
                                 RQ_BYTES_PRINT(addition->queue->name), addition->max_length);
}
