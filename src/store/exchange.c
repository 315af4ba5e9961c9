#include "src/store/exchange.h"

extern const rq_script rq_script_confirm, rq_script_exchange, rq_script_renew, rq_script_settle;

static const char *const VERBS[] = {"confirm", "fail", "bury", "release", "unlease", "progress", "drop", "undrop"};
static const char *const MODES[] = {"prefetch", "batch", "list"};

static void write_range(rq_args *args, const rq_step *step)
{
    rq_args_add_integer(args, step->first + 1);
    rq_args_add_integer(args, step->end);
}

void rq_step_write(rq_args *steps, const rq_step *step)
{
    rq_args_add_text(steps, VERBS[step->verb]);
    write_range(steps, step);
    rq_args_add_integer(steps, step->delay_ms);
    rq_args_add(steps, step->text);
}

static void write_settlement(rq_args *args, const rq_settlement *settlement)
{
    if (settlement) {
        rq_args_add(args, rq_id_bytes(&settlement->lease));
        rq_args_add_integer(args, settlement->unsure);
        rq_args_add_all(args, &settlement->steps);
    }
}

/* Ends the call with the settlement, runs it and frees it. Every script here is safe to run twice. */
static bool run(const rq_queue *queue, rq_call *call, rq_settlement *settlement, rq_reply *reply, rq_error *error)
{
    size_t count = rq_args_count(&call->args);

    write_settlement(&call->args, settlement);
    bool answered = rq_queue_run_creating(queue, call, reply, error);
    if (!answered && error->code == RQ_ERROR_UNANSWERED) {
        rq_error second;
        if (settlement) {
            settlement->unsure = true;
        }
        rq_args_truncate(&call->args, count);
        write_settlement(&call->args, settlement);
        answered = rq_queue_run_creating(queue, call, reply, &second);
    }
    bool held = answered && rq_reply_integer(reply);
    if (settlement) {
        settlement->held = held;
    }
    rq_args_free(&call->args);
    return answered;
}

bool rq_exchange(const rq_queue *queue, rq_settlement *settlement, const rq_request *request, rq_answer *answer,
                 rq_reply *reply, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_exchange);

    rq_args_add(&call.args, rq_id_bytes(&request->lease));
    rq_args_add_integer(&call.args, request->size);
    rq_args_add_integer(&call.args, request->duration_ms);
    rq_args_add_text(&call.args, MODES[request->mode]);
    rq_args_add_text(&call.args, rq_id_of_process());
    rq_args_add_integer(&call.args, request->max_crashes);
    rq_args_add_integer(&call.args, request->linger_ms);
    rq_args_add_integer(&call.args, request->stops);
    rq_args_add_integer(&call.args, request->show_presence);
    if (!run(queue, &call, settlement, reply, error)) {
        return false;
    }
    answer->stops = rq_reply_integer(reply);
    answer->schedule_due = rq_reply_integer(reply);
    answer->plain = rq_reply_integer(reply);
    answer->wait_ms = rq_reply_milliseconds(reply);
    answer->coming = rq_reply_integer(reply);
    answer->stop_age_ms = rq_reply_integer(reply);
    answer->running = rq_reply_integer(reply);
    return true;
}

bool rq_exchange_settle(const rq_queue *queue, rq_settlement *settlement, rq_error *error)
{
    rq_reply reply = {0};
    rq_call call = rq_queue_call(queue, &rq_script_settle);
    bool answered = run(queue, &call, settlement, &reply, error);

    rq_reply_free(&reply);
    return answered;
}

static rq_call confirm_call(const rq_queue *queue, const rq_id *lease, const rq_step *confirm, bool plain)
{
    rq_call call = rq_queue_call(queue, plain ? &rq_script_confirm : &rq_script_settle);

    rq_args_add(&call.args, rq_id_bytes(lease));
    if (plain) {
        write_range(&call.args, confirm);
    } else {
        rq_args_add_integer(&call.args, false);
        rq_step_write(&call.args, confirm);
    }
    return call;
}

bool rq_exchange_confirm(const rq_queue *queue, rq_settlement *settlement, const rq_step *confirm, rq_error *error)
{
    rq_call call = confirm_call(queue, &settlement->lease, confirm, true);
    int64_t done = 0;

    if (!rq_queue_ask(queue, &call, &done, error)) {
        if (error->code != RQ_ERROR_UNANSWERED) {
            return false;
        }
        settlement->unsure = true;
    }
    settlement->held = done;
    return done || rq_exchange_settle(queue, settlement, error);
}

void rq_exchange_send(const rq_queue *queue, const rq_id *lease, const rq_step *confirm, bool plain)
{
    rq_call call = confirm_call(queue, lease, confirm, plain);

    rq_store_send(queue->store, &call);
    rq_args_free(&call.args);
}

bool rq_exchange_renew(const rq_queue *queue, const rq_id *lease, int64_t duration_ms, bool *held, rq_error *error)
{
    rq_call call = rq_queue_call(queue, &rq_script_renew);
    int64_t answer = 0;

    rq_args_add(&call.args, rq_id_bytes(lease));
    rq_args_add_integer(&call.args, duration_ms);
    rq_args_add_text(&call.args, rq_id_of_process());
    bool answered = rq_queue_ask(queue, &call, &answer, error);
    *held = answer;
    return answered;
}
