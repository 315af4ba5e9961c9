#include "src/php/handling.h"

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/php/TaskList.h"
#include "src/php/observing.h"

static void log_error(zend_object *throwable, const rq_task_object *task)
{
    zend_string *description = rq_exception_describe(throwable);
    rq_buffer line = {0};

    rq_buffer_append(&line, rq_bytes_of("rq: "));
    if (task) {
        rq_task stored = rq_task_object_read(task);
        rq_buffer_append(&line, rq_bytes_of("task "));
        rq_buffer_append_printable(&line, rq_task_shown_id(&stored));
        rq_buffer_append(&line, rq_bytes_of(" of queue "));
        rq_buffer_append_printable(&line, rq_bytes_of_string(task->queue->name));
        rq_buffer_append(&line, rq_bytes_of(", attempt "));
        rq_buffer_append_integer(&line, stored.failures + 1);
        rq_buffer_append(&line, rq_bytes_of(": "));
    }
    rq_buffer_append_printable(&line, rq_bytes_of_string(description));
    rq_buffer_append(&line, (rq_bytes){"", 1});
    php_log_err(line.data);
    rq_buffer_free(&line);
    zend_string_release(description);
}

/* Takes over the throwable. */
static void tell(rq_loop *loop, zend_object *throwable, rq_task_object *task)
{
    rq_worker_object *worker = (rq_worker_object *)loop;
    zval arguments[2];
    zval ignored;

    ZVAL_OBJ(&arguments[0], throwable);
    ZVAL_NULL(&arguments[1]);
    if (task) {
        ZVAL_OBJ(&arguments[1], &task->std);
    }
    if (Z_ISUNDEF(worker->on_error)) {
        if (worker->observer_count == 0) {
            log_error(throwable, task);
        }
    } else if (call_user_function(NULL, NULL, &worker->on_error, &ignored, 2, arguments) == SUCCESS) {
        zval_ptr_dtor(&ignored);
    }
    OBJ_RELEASE(throwable);
}

static void report(rq_loop *loop, const rq_error *error, rq_task_object *task)
{
    zend_object *throwable = rq_exception_create(error, 0);

    rq_observing_tell_thrown((rq_worker_object *)loop, "error", task ? &task->std : NULL, task != NULL, throwable);
    tell(loop, throwable, task);
}

void rq_handling_report(rq_loop *loop, const rq_error *error)
{
    report(loop, error, NULL);
}

/* Catches the pending exception, fails the task with it if there is one and it is still open, and reports it. */
static rq_outcome catch_exception(rq_loop *loop, rq_task_object *task, zend_object *work, uint32_t count)
{
    zend_object *throwable = EG(exception);
    rq_worker_object *worker = (rq_worker_object *)loop;
    const char *event = "failed";

    /* In a child that the handler forked, it is the child's own to end with. */
    if (rq_exception_is_exit() || loop->generation != rq_fork_generation()) {
        return RQ_OUTCOME_EXITED;
    }
    GC_ADDREF(throwable);
    zend_clear_exception();
    if (task && rq_task_object_is_open(task)) {
        zend_string *text = rq_exception_describe(throwable);
        rq_step failure = rq_task_object_failure(task, text);
        rq_settlement_note(task->lease, &failure);
        zend_string_release(text);
        event = rq_observing_event_of(failure.verb);
    } else if (task) {
        rq_observing_tell_task(worker, task); /* the handler settled it, and that stands */
        event = "error";
    } else {
        rq_observing_tell_unconfirmed(worker, RQ_OBJECT(rq_task_list_object, work));
    }
    rq_observing_tell_thrown(worker, event, work, count, throwable);
    tell(loop, throwable, task);
    return RQ_OUTCOME_THREW;
}

static void note_result(rq_loop *loop, rq_task_object *task, zval *result)
{
    rq_buffer packed = {0};
    rq_step confirmation;
    rq_error error;
    bool storable = rq_task_object_confirmation(task, result, &packed, &confirmation, &error);

    if (packed.size > 0 || !storable) {
        rq_settlement_note(task->lease, &confirmation);
    }
    rq_buffer_free(&packed);
    if (!storable) {
        report(loop, &error, task);
    }
}

/* A task's own timeout, or else the Worker's; 0 for none. */
static int64_t timeout_of(const rq_loop *loop, const rq_task_object *task)
{
    return task->timeout_ms > 0 ? task->timeout_ms : loop->timeout_ms;
}

static void call(rq_loop *loop, rq_handler *handler, zend_object *object, uint32_t first, uint32_t end,
                 int64_t timeout_ms, zval *result)
{
    const rq_consumer *consumer = &handler->lane.consumer;
    zval argument;
    zend_fcall_info_cache target = handler->target;
    zend_fcall_info info = {.size = sizeof info, .retval = result, .params = &argument, .param_count = 1};

    ZVAL_OBJ(&argument, object);
    rq_timeout_enter(&loop->timeout, (rq_timed_call){consumer->lease, consumer->policy, first, end}, timeout_ms,
                     loop->call_ns);
    zend_call_function(&info, &target);
    rq_timeout_leave(&loop->timeout);
}

rq_outcome rq_handling_run_task(rq_loop *loop, rq_lane *lane, uint32_t index)
{
    rq_handler *handler = (rq_handler *)lane;
    zend_object *object = rq_task_object_create(handler->queue, lane->consumer.lease, index);
    rq_outcome outcome = RQ_OUTCOME_RETURNED;
    zval result;

    if (!object) {
        return RQ_OUTCOME_UNREADABLE;
    }
    rq_task_object *task = RQ_OBJECT(rq_task_object, object);
    call(loop, handler, object, index, index + 1, timeout_of(loop, task), &result);
    if (EG(exception)) {
        outcome = catch_exception(loop, task, object, 1);
    } else if (Z_TYPE(result) != IS_NULL && !task->lease->plain && rq_task_object_is_open(task)) {
        note_result(loop, task, &result);
    }
    if (outcome == RQ_OUTCOME_RETURNED && ((rq_worker_object *)loop)->observer_count > 0) {
        rq_observing_tell_task((rq_worker_object *)loop, task);
    }
    zval_ptr_dtor(&result);
    OBJ_RELEASE(object);
    return outcome;
}

rq_outcome rq_handling_run_list(rq_loop *loop, rq_lane *lane, uint32_t first, uint32_t end)
{
    rq_handler *handler = (rq_handler *)lane;
    zend_object *object = rq_task_list_create(handler->queue, lane->consumer.lease, first, end);
    rq_task_list_object *list = RQ_OBJECT(rq_task_list_object, object);
    rq_outcome outcome = list->count > 0 ? RQ_OUTCOME_RETURNED : RQ_OUTCOME_UNREADABLE;
    zval result;

    if (list->count > 0) {
        int64_t timeout_ms = 0;
        for (uint32_t i = 0; i < list->count; i++) {
            timeout_ms = RQ_MAX(timeout_ms, timeout_of(loop, list->tasks[i]));
        }
        loop->call_ns = rq_clock_ns();
        call(loop, handler, object, first, end, timeout_ms, &result);
        if (EG(exception)) {
            outcome = catch_exception(loop, end - first == 1 ? list->tasks[0] : NULL, object, list->count);
        } else if (((rq_worker_object *)loop)->observer_count > 0) {
            rq_observing_tell_list((rq_worker_object *)loop, list);
        }
        zval_ptr_dtor(&result);
    }
    OBJ_RELEASE(object);
    return outcome;
}
