#include "src/store/addition.h"

#include <inttypes.h>

#include "src/base/id.h"

extern const rq_script rq_script_add, rq_script_append;

/* A chunk holds the store for a few milliseconds at most. */
enum { CHUNK_MESSAGES = 1000, CHUNK_BYTES = 512 * 1024 };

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

rq_addition rq_addition_start(const rq_queue *queue, int64_t max_length)
{
    rq_addition addition = {queue, max_length, rq_queue_call(queue, NULL), .all_plain = true};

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
    addition->all_plain &= rq_message_write(&addition->call.args, message);
    return ++addition->pending == CHUNK_MESSAGES || addition->call.args.bytes.size >= CHUNK_BYTES;
}

bool rq_addition_flush(rq_addition *addition, rq_error *error)
{
    if (addition->pending == 0) {
        return true;
    }
    rq_reply reply = {0};
    addition->call.script = addition->all_plain && addition->max_length == 0 ? &rq_script_append : &rq_script_add;
    bool flushed = rq_queue_run_creating(addition->queue, &addition->call, &reply, error);

    if (flushed) {
        addition->stored += rq_reply_integer(&reply);
        int64_t seen = rq_reply_integer(&reply);
        addition->seen += seen;
        if (seen < (int64_t)addition->pending) {
            flushed = rq_error_set(error, RQ_ERROR_FULL, "The queue '%.*s' is full: its maxLength is %" PRId64,
                                   RQ_BYTES_PRINT(addition->queue->name), addition->max_length);
        }
        rq_args_truncate(&addition->call.args, addition->call.key_count + 1);
        addition->pending = 0;
        addition->all_plain = true;
    }
    rq_reply_free(&reply);
    return flushed;
}
