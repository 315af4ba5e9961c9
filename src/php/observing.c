#include "src/php/observing.h"

#include "src/base/clock.h"

enum { EVENT, WORK, SECONDS, ERROR, COUNT, ARGUMENT_COUNT };

static void call(rq_worker_object *worker, zval *closure, const char *event, zend_object *work, uint32_t count,
                 const zval *error)
{
    zval arguments[ARGUMENT_COUNT];
    zval ignored;

    ZVAL_STRING(&arguments[EVENT], event);
    ZVAL_NULL(&arguments[WORK]);
    ZVAL_DOUBLE(&arguments[SECONDS], work ? (double)(rq_clock_ns() - worker->loop.call_ns) / RQ_SECOND_NS : 0);
    ZVAL_NULL(&arguments[ERROR]);
    ZVAL_LONG(&arguments[COUNT], count);
    if (work) {
        ZVAL_OBJ(&arguments[WORK], work);
    }
    if (error) {
        ZVAL_COPY_VALUE(&arguments[ERROR], error);
    }
    if (call_user_function(NULL, NULL, closure, &ignored, ARGUMENT_COUNT, arguments) == SUCCESS) {
        zval_ptr_dtor(&ignored);
    }
    zval_ptr_dtor(&arguments[EVENT]);
}

static void tell(rq_worker_object *worker, const char *event, zend_object *work, uint32_t count, const zval *error)
{
    for (size_t i = 0; i < worker->observer_count && !EG(exception); i++) {
        if (error || !worker->observers[i].errors_only) {
            call(worker, &worker->observers[i].closure, event, work, count, error);
        }
    }
}

const char *rq_observing_event_of(rq_verb verb)
{
    return verb == RQ_VERB_CONFIRM ? "done"
           : verb == RQ_VERB_FAIL  ? "failed"
           : verb == RQ_VERB_BURY  ? "dead"
                                   : "released";
}

void rq_observing_tell_thrown(rq_worker_object *worker, const char *event, zend_object *work, uint32_t count,
                              zend_object *throwable)
{
    zval error;

    ZVAL_OBJ(&error, throwable);
    tell(worker, event, work, count, &error);
}

void rq_observing_tell_task(rq_worker_object *worker, rq_task_object *task)
{
    tell(worker, rq_observing_event_of(task->verb), &task->std, 1, Z_ISUNDEF(task->failure) ? NULL : &task->failure);
}

uint32_t rq_observing_tell_unconfirmed(rq_worker_object *worker, rq_task_list_object *list)
{
    uint32_t done = 0;

    for (uint32_t i = 0; i < list->count; i++) {
        if (list->tasks[i]->verb == RQ_VERB_CONFIRM) {
            done++;
        } else {
            rq_observing_tell_task(worker, list->tasks[i]);
        }
    }
    return done;
}

void rq_observing_tell_list(rq_worker_object *worker, rq_task_list_object *list)
{
    uint32_t done = rq_observing_tell_unconfirmed(worker, list);

    if (done > 0) {
        tell(worker, rq_observing_event_of(RQ_VERB_CONFIRM), &list->std, done, NULL);
    }
}
