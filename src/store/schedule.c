#include "src/store/schedule.h"

#include "src/base/id.h"

extern const rq_script rq_script_fire, rq_script_schedule, rq_script_schedules;

bool rq_schedule_store(const rq_queue *queue, const rq_schedule *schedule, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_schedule);
    rq_buffer *bytes = &call.args.bytes;
    rq_id uid = rq_id_next();
    rq_task pattern = schedule->message.task;

    call.durable = true;
    rq_args_add(&call.args, schedule->name);
    rq_buffer_append(bytes, schedule->cron);
    rq_buffer_append(bytes, (rq_bytes){"", 1});
    rq_buffer_append(bytes, schedule->timezone);
    rq_args_add(&call.args, (rq_bytes){"", 1});

    /* The message is stored as an element with its body inside, and its delay in place of its due time. */
    pattern.uid = rq_id_bytes(&uid);
    pattern.apart = false;
    pattern.due_ms = schedule->message.delay_ms;
    rq_task_write_stamp(bytes, &pattern);
    rq_task_write(bytes, &pattern);
    rq_args_end(&call.args);
    rq_args_add_integer(&call.args, schedule->due_ms);
    return rq_queue_ask(queue, &call, NULL, error);
}

bool rq_schedule_delete(const rq_queue *queue, rq_bytes name, int64_t *count, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_schedule);

    call.durable = true;
    rq_args_add(&call.args, name);
    return rq_queue_ask(queue, &call, count, error);
}

bool rq_schedule_read(const rq_queue *queue, bool only_due, int64_t limit, int64_t *now_ms, rq_reply *reply,
                      rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_schedules);

    call.read_only = true;
    rq_args_add_text(&call.args, only_due ? "due" : "all");
    rq_args_add_integer(&call.args, limit);
    bool read = rq_store_run_repeatable(queue->store, &call, reply, error);
    *now_ms = rq_reply_milliseconds(reply);
    rq_args_free(&call.args);
    return read;
}

bool rq_schedule_next(rq_reply *reply, rq_schedule *schedule)
{
    schedule->name = rq_reply_bytes(reply);
    if (!schedule->name.data) {
        return false;
    }
    schedule->due_ms = rq_reply_integer(reply);

    rq_bytes definition = rq_reply_bytes(reply);
    rq_task *pattern = &schedule->message.task;
    schedule->cron = rq_bytes_cut(&definition, '\0');
    schedule->timezone = rq_bytes_cut(&definition, '\0');
    rq_task_parse(pattern, definition);
    pattern->body.size = pattern->body.data ? pattern->body.size : 0;
    schedule->message.delay_ms = pattern->due_ms;
    pattern->due_ms = 0;
    return true;
}

bool rq_schedule_fire(const rq_queue *queue, const rq_schedule *schedule, int64_t next_ms, bool add, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_fire);

    rq_args_add(&call.args, schedule->name);
    rq_args_add_integer(&call.args, schedule->due_ms);
    rq_args_add_integer(&call.args, next_ms);
    if (add) {
        rq_message_write(&call.args, &schedule->message);
    }
    return rq_queue_ask(queue, &call, NULL, error);
}
