#include "src/php/handling.h"

#include <Zend/zend_smart_str.h>

#include "src/php/TaskList.h"
#include "src/php/Worker.h"

/* One line, in which no byte of a name, an id or a message can act on a terminal. */
static void append_printable(smart_str *line, rq_bytes text)
{
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        bool starts_c1 = byte == 0xc2 && i + 1 < text.size && (text.data[i + 1] & 0xe0) == 0x80;
        if (byte < ' ' || byte == 0x7f || starts_c1) {
            smart_str_append_printf(line, "\\x%02x", starts_c1 ? (unsigned char)text.data[++i] : byte);
        } else {
            smart_str_appendc(line, (char)byte);
        }
    }
}

static void log_error(zend_object *throwable, const rq_task_object *task)
{
    zend_string *description = rq_exception_describe(throwable);
    smart_str line = {0};

    smart_str_appends(&line, "rq: ");
    if (task) {
        rq_task stored = rq_task_object_read(task);
        smart_str_appends(&line, "task ");
        append_printable(&line, rq_task_shown_id(&stored));
        smart_str_appends(&line, " of queue ");
        append_printable(&line, rq_bytes_of_string(task->queue->name));
        smart_str_append_printf(&line, ", attempt " ZEND_LONG_FMT ": ", (zend_long)stored.failures + 1);
    }
    append_printable(&line, rq_bytes_of_string(description));
    smart_str_0(&line);
    php_log_err(ZSTR_VAL(line.s));
    smart_str_free(&line);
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
        log_error(throwable, task);
    } else if (call_user_function(NULL, NULL, &worker->on_error, &ignored, 2, arguments) == SUCCESS) {
        zval_ptr_dtor(&ignored);
    }
    OBJ_RELEASE(throwable);
}

void rq_handling_report(rq_loop *loop, const rq_error *error)
{
    tell(loop, rq_exception_create(error, 0), NULL);
}

/* Catches the pending exception, fails the task with it if there is one and it is still open, and reports it. */
static rq_outcome catch_exception(rq_loop *loop, rq_task_object *task)
{
    zend_object *throwable = EG(exception);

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
    }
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
        tell(loop, rq_exception_create(&error, 0), task);
    }
}

static void call(rq_handler *handler, zend_object *object, zval *result)
{
    zval argument;
    zend_fcall_info_cache target = handler->target;
    zend_fcall_info info = {.size = sizeof info, .retval = result, .params = &argument, .param_count = 1};

    ZVAL_OBJ(&argument, object);
    zend_call_function(&info, &target);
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
    call(handler, object, &result);
    if (EG(exception)) {
        outcome = catch_exception(loop, task);
    } else if (Z_TYPE(result) != IS_NULL && !task->lease->plain && rq_task_object_is_open(task)) {
        note_result(loop, task, &result);
    }
    zval_ptr_dtor(&result);
    OBJ_RELEASE(object);
    return outcome;
}

rq_outcome rq_handling_run_list(rq_loop *loop, rq_lane *lane, uint32_t first, uint32_t end)
{
    rq_handler *handler = (rq_handler *)lane;
    zend_object *object = rq_task_list_create(handler->queue, lane->consumer.lease, first, end);
    const rq_task_list_object *list = RQ_OBJECT(rq_task_list_object, object);
    rq_outcome outcome = list->count > 0 ? RQ_OUTCOME_RETURNED : RQ_OUTCOME_UNREADABLE;
    zval result;

    if (list->count > 0) {
        call(handler, object, &result);
        if (EG(exception)) {
            outcome = catch_exception(loop, end - first == 1 ? list->tasks[0] : NULL);
        }
        zval_ptr_dtor(&result);
    }
    OBJ_RELEASE(object);
    return outcome;
}
