#include "src/php/Task.h"

#include <Zend/zend_smart_str.h>

#include "src/php/Message.h"
#include "src/php/Task_arginfo.h"
#include "src/php/body.h"
#include "src/php/object.h"
#include "src/php/unwinding.h"

static zend_class_entry *task_class;
static zend_object_handlers handlers;

static zend_object *create(zend_class_entry *class)
{
    return rq_object_create(class, &handlers);
}

zend_object *rq_task_object_create(rq_queue_object *queue, rq_lease *lease, uint32_t index)
{
    rq_task stored;
    zval body;

    if (!rq_lease_read(lease, index, &stored) || !rq_body_decode(&body, stored.encoding, stored.body)) {
        rq_bytes reason = rq_bytes_of("The stored task cannot be decoded");
        rq_settlement_note(lease, &(rq_step){RQ_VERB_BURY, index, index + 1, .text = reason});
        return NULL;
    }
    rq_task_object *task = RQ_OBJECT(rq_task_object, create(task_class));
    GC_ADDREF(&queue->std);
    task->queue = queue;
    task->lease = rq_lease_hold(lease);
    task->index = index;
    task->timeout_ms = stored.timeout_ms;
    ZVAL_COPY_VALUE(&task->body, &body);
    return &task->std;
}

/* Tasks from getTask() share a lease by chance, so one that is settled must not keep one that was dropped away. */
static void drop_if_forsaken(rq_lease *lease)
{
    if (lease->forsaken > 0 && lease->forsaken == lease->open) {
        rq_lease_drop(lease, rq_object_goes_on_purpose());
    }
}

static void forsake(rq_task_object *task)
{
    /* If the Queue went on holding this lease for its next getTask(), the task would never come back. */
    if (task->lease == task->queue->tasks.lease) {
        rq_consumer_end(&task->queue->tasks, rq_object_goes_on_purpose());
    }
    task->lease->forsaken += task->by_itself;
    drop_if_forsaken(task->lease);
    rq_unwinding_note(task->queue, task->lease);
}

static void free_task(zend_object *object)
{
    rq_task_object *task = RQ_OBJECT(rq_task_object, object);

    zend_object_std_dtor(object);
    if (!task->lease) {
        return;
    }
    if (!task->lease->confirms_finished && rq_task_object_is_open(task)) {
        forsake(task);
    }
    rq_lease_let_go(task->lease, rq_object_goes_on_purpose());
    zval_ptr_dtor(&task->body);
    zval_ptr_dtor_nogc(&task->failure);
    OBJ_RELEASE(&task->queue->std);
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
    return rq_object_dump("body", &RQ_OBJECT(rq_task_object, object)->body, is_temporary);
}

rq_task rq_task_object_read(const rq_task_object *task)
{
    rq_task stored;

    rq_lease_read(task->lease, task->index, &stored);
    return stored;
}

rq_step rq_task_object_failure(const rq_task_object *task, const zend_string *text)
{
    rq_task stored = rq_task_object_read(task);

    return rq_policy_failure(&task->queue->policy, &stored, task->index, rq_bytes_of_string(text));
}

bool rq_task_object_confirmation(const rq_task_object *task, zval *result, rq_buffer *packed, rq_step *step,
                                 rq_error *error)
{
    bool is_kept = result && Z_TYPE_P(result) != IS_NULL && rq_task_object_read(task).keep_ms > 0;
    bool storable = !is_kept || rq_body_pack(packed, result, "result", error);

    *step = (rq_step){RQ_VERB_CONFIRM, task->index, task->index + 1, .text = rq_buffer_bytes(packed)};
    return storable;
}

/* False if it was settled already, or if this threw. */
static bool settle(rq_task_object *task, const rq_step *step)
{
    rq_error error;

    if (!rq_task_object_is_open(task)) {
        return false;
    }
    bool sent = rq_exception_unless(rq_settlement_send(task->lease, step, &error), &error);
    if (!rq_task_object_is_open(task)) {
        task->verb = step->verb;
        drop_if_forsaken(task->lease);
    }
    return sent;
}

ZEND_METHOD(Rq_Task, __construct)
{
}

ZEND_METHOD(Rq_Task, getId)
{
    ZEND_PARSE_PARAMETERS_NONE();
    rq_task stored = rq_task_object_read(RQ_THIS(rq_task_object));
    rq_bytes id = rq_task_shown_id(&stored);
    RETURN_STRINGL(id.data, id.size);
}

ZEND_METHOD(Rq_Task, getMessage)
{
    ZEND_PARSE_PARAMETERS_NONE();
    rq_task stored = rq_task_object_read(RQ_THIS(rq_task_object));
    rq_message_create(return_value, &RQ_THIS(rq_task_object)->body, &stored);
}

ZEND_METHOD(Rq_Task, getBody)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_COPY(&RQ_THIS(rq_task_object)->body);
}

ZEND_METHOD(Rq_Task, getAttempt)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG((zend_long)rq_task_object_read(RQ_THIS(rq_task_object)).failures + 1);
}

ZEND_METHOD(Rq_Task, getRuns)
{
    ZEND_PARSE_PARAMETERS_NONE();
    rq_task stored = rq_task_object_read(RQ_THIS(rq_task_object));
    RETURN_LONG((zend_long)(stored.failures + stored.crashes + stored.releases + 1));
}

ZEND_METHOD(Rq_Task, getQueue)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_OBJ_COPY(&RQ_THIS(rq_task_object)->queue->std);
}

ZEND_METHOD(Rq_Task, isHeld)
{
    const rq_task_object *task = RQ_THIS(rq_task_object);

    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(rq_task_object_is_open(task) && rq_lease_is_held(task->lease));
}

ZEND_METHOD(Rq_Task, setProgress)
{
    const rq_task_object *task = RQ_THIS(rq_task_object);
    double fraction;
    smart_str text = {0};
    rq_error ignored;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "d", &fraction) == FAILURE) {
        RETURN_THROWS();
    }
    if (!(fraction >= 0 && fraction <= 1)) {
        zend_argument_value_error(1, "must be from 0 to 1");
        RETURN_THROWS();
    }
    if (rq_task_object_is_open(task) && rq_task_object_read(task).id.size > 0) {
        smart_str_append_double(&text, fraction, -1, false);
        rq_step step = {RQ_VERB_PROGRESS, task->index, task->index + 1, .text = rq_bytes_of_string(text.s)};
        rq_settlement_send(task->lease, &step, &ignored);
        smart_str_free(&text);
    }
}

ZEND_METHOD(Rq_Task, confirm)
{
    rq_task_object *task = RQ_THIS(rq_task_object);
    zval *result = NULL;
    rq_buffer packed = {0};
    rq_step step;
    rq_error error;

    ZEND_PARSE_PARAMETERS_START(0, 1)
        Z_PARAM_OPTIONAL
        Z_PARAM_ZVAL(result)
    ZEND_PARSE_PARAMETERS_END();
    RETVAL_BOOL(rq_exception_unless(rq_task_object_confirmation(task, result, &packed, &step, &error), &error) &&
                settle(task, &step));
    rq_buffer_free(&packed);
}

ZEND_METHOD(Rq_Task, fail)
{
    rq_task_object *task = RQ_THIS(rq_task_object);
    zend_object *throwable;
    zend_string *text;
    bool retry = true;
    double delay = 0;
    bool no_delay = true;
    int64_t delay_ms;

    ZEND_PARSE_PARAMETERS_START(1, 3)
        Z_PARAM_OBJ_OF_CLASS_OR_STR(throwable, zend_ce_throwable, text)
        Z_PARAM_OPTIONAL
        Z_PARAM_BOOL(retry)
        Z_PARAM_DOUBLE_OR_NULL(delay, no_delay)
    ZEND_PARSE_PARAMETERS_END();
    if (!rq_argument_duration(3, delay, 0, &delay_ms)) {
        RETURN_THROWS();
    }
    text = throwable ? rq_exception_describe(throwable) : zend_string_copy(text);
    rq_step step = rq_task_object_failure(task, text);
    step.verb = retry ? step.verb : RQ_VERB_BURY;
    step.delay_ms = no_delay ? step.delay_ms : delay_ms;
    if (settle(task, &step)) {
        ZVAL_STR_COPY(&task->failure, text);
    }
    zend_string_release(text);
}

ZEND_METHOD(Rq_Task, release)
{
    rq_task_object *task = RQ_THIS(rq_task_object);
    rq_step step = {.verb = RQ_VERB_RELEASE, .first = task->index, .end = task->index + 1};
    double delay = 0;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|d", &delay) == SUCCESS &&
        rq_argument_duration(1, delay, 0, &step.delay_ms)) {
        settle(task, &step);
    }
}

void rq_task_register(void)
{
    task_class = register_class_Rq_Task();
    task_class->create_object = create;
    rq_object_init_handlers(&handlers, offsetof(rq_task_object, std), free_task);
    handlers.get_debug_info = get_debug_info;
}
