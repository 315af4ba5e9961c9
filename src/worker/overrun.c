#include "src/worker/overrun.h"

#include "src/lease/settlement.h"

void rq_overrun_describe(rq_error *error, int64_t limit_ms)
{
    rq_error_set(error, RQ_ERROR_TIMEOUT, "The task passed its timeout of %.10g s", (double)limit_ms / 1000);
}

void rq_overrun_log(const rq_timed_call *call, const char *news)
{
    rq_buffer line = {0};
    rq_task task;

    rq_lease_read(call->lease, call->first, &task);
    rq_buffer_append(&line, rq_bytes_of(call->end - call->first > 1 ? "rq: the batch from task " : "rq: task "));
    rq_buffer_append_printable(&line, rq_task_shown_id(&task));
    rq_buffer_append(&line, rq_bytes_of(" of queue "));
    rq_buffer_append_printable(&line, call->lease->queue.name);
    dprintf(STDERR_FILENO, "%.*s %s\n", RQ_BYTES_PRINT(line), news);
    rq_buffer_free(&line);
}

void rq_overrun_fail(const rq_timed_call *call, int64_t limit_ms)
{
    rq_lease *lease = call->lease;
    rq_error reason;
    rq_error ignored;
    rq_task task;

    /* Nobody knows which task of a batch is at fault. Once its lease is lost, each comes by itself. */
    rq_store *store = call->end - call->first == 1 ? rq_store_open_sibling(lease->queue.store, &ignored) : NULL;
    if (store) {
        rq_overrun_describe(&reason, limit_ms);
        rq_error_set(&reason, reason.code, "%s and did not stop, so its process was ended", reason.message);
        rq_lease_read(lease, call->first, &task);
        rq_step failure = rq_policy_failure(call->policy, &task, call->first, rq_bytes_of(reason.message));
        rq_settlement_abort(lease, &(rq_queue){store, lease->queue.name, lease->queue.base}, &failure);
        rq_store_close(store);
    }
    rq_overrun_log(call, "passed its timeout and did not stop, so this process ends");
}
