#include "src/store/inspection.h"

extern const rq_script rq_script_find, rq_script_list, rq_script_stats, rq_script_workers;

/* Up to this offset a list is walked from its start if it has tombstones. Past it, they count as tasks to skip. */
enum { EXACT_OFFSET_LIMIT = 10000 };

static rq_call reading_call(const rq_queue *queue, const rq_script *script)
{
    rq_call call = rq_queue_call(queue, script);

    call.read_only = true;
    return call;
}

static bool run(const rq_queue *queue, rq_call *call, rq_reply *reply, rq_error *error)
{
    bool answered = rq_store_run_repeatable(queue->store, call, reply, error);

    rq_args_free(&call->args);
    return answered;
}

static rq_record parse_record(rq_bytes stored, int64_t now_ms)
{
    rq_record record = {0};

    record.state = rq_state_named(rq_bytes_cut(&stored, ' '));
    record.started_ms = rq_bytes_to_integer(rq_bytes_cut(&stored, ' '));
    record.finished_ms = rq_bytes_to_integer(rq_bytes_cut(&stored, ' '));
    record.progress = rq_bytes_cut(&stored, ' ');
    record.holder = rq_bytes_cut(&stored, '\n');
    if (record.state == RQ_STATE_DONE && rq_task_parse_done(&record.task, stored, &record.result)) {
        record.task.apart = false;
        return record;
    }
    rq_task_parse(&record.task, stored);
    if (record.state == RQ_STATE_COUNT || record.state == RQ_STATE_DONE) {
        record.state = RQ_STATE_DEAD; /* a damaged record */
    } else if (record.state == RQ_STATE_DELAYED && record.task.due_ms <= now_ms) {
        record.state = RQ_STATE_READY;
    }
    return record;
}

/* Visits the records that are left in the reply. */
static bool visit_all(const rq_queue *queue, rq_reply *reply, int64_t now_ms, rq_record_visitor *visit, void *argument,
                      rq_error *error)
{
    rq_args uid = {0};
    rq_reply body = {0};
    bool fetched = true;

    while (fetched && rq_reply_left(reply) > 0) {
        rq_record record = parse_record(rq_reply_bytes(reply), now_ms);
        if (record.task.apart) {
            rq_args_truncate(&uid, 0);
            rq_args_add(&uid, record.task.uid);
            fetched = rq_queue_fetch_bodies(queue, &uid, &body, error);
            record.task.body = rq_reply_bytes(&body);
        }
        if (fetched) {
            visit(&record, argument);
        }
    }
    rq_args_free(&uid);
    rq_reply_free(&body);
    return fetched;
}

bool rq_inspection_find(const rq_queue *queue, rq_bytes id, rq_record_visitor *visit, void *argument, rq_error *error)
{
    rq_call call = reading_call(queue, &rq_script_find);
    rq_reply reply = {0};

    rq_args_add(&call.args, id);
    bool read =
        run(queue, &call, &reply, error) && visit_all(queue, &reply, rq_reply_integer(&reply), visit, argument, error);
    rq_reply_free(&reply);
    return read;
}

bool rq_inspection_list(const rq_queue *queue, rq_state state, int64_t offset, int64_t limit, rq_record_visitor *visit,
                        void *argument, rq_error *error)
{
    rq_reply reply = {0};
    int64_t source = 0;
    int64_t position = 0;
    int64_t skip = offset;
    bool read = true;

    while (read && source >= 0 && limit > 0) {
        rq_call call = reading_call(queue, &rq_script_list);
        rq_args_add_text(&call.args, rq_state_names[state]);
        rq_args_add_integer(&call.args, offset <= EXACT_OFFSET_LIMIT);
        rq_args_add_integer(&call.args, source);
        rq_args_add_integer(&call.args, position);
        rq_args_add_integer(&call.args, skip);
        rq_args_add_integer(&call.args, limit);
        read = run(queue, &call, &reply, error);
        if (read) {
            int64_t now_ms = rq_reply_integer(&reply);
            source = rq_reply_left(&reply) > 0 ? rq_reply_integer(&reply) : -1;
            position = rq_reply_integer(&reply);
            skip = rq_reply_integer(&reply);
            limit -= (int64_t)rq_reply_left(&reply);
            read = visit_all(queue, &reply, now_ms, visit, argument, error);
        }
    }
    rq_reply_free(&reply);
    return read;
}

bool rq_inspection_length(const rq_queue *queue, int64_t *length, rq_error *error)
{
    rq_call call = reading_call(queue, &rq_script_stats);

    rq_args_add_text(&call.args, "length");
    return rq_queue_ask(queue, &call, length, error);
}

bool rq_inspection_stats(const rq_queue *queue, rq_reply *figures, rq_error *error)
{
    rq_call call = reading_call(queue, &rq_script_stats);

    return run(queue, &call, figures, error);
}

bool rq_inspection_workers(const rq_queue *queue, rq_reply *workers, rq_error *error)
{
    rq_call call = reading_call(queue, &rq_script_workers);

    return run(queue, &call, workers, error);
}
