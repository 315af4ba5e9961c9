#include "src/php/observing.h"

#include "src/base/clock.h"

static void set_object_or_null(zval *value, zend_object *object)
{
    if (object) {
        ZVAL_OBJ(value, object);
    } else {
        ZVAL_NULL(value);
    }
}

void rq_observing_tell(rq_worker_object *worker, const char *event, zend_object *work, uint32_t count,
                       zend_object *throwable)
{
    zval arguments[5];
    zval ignored;

    if (Z_ISUNDEF(worker->observer)) {
        return;
    }
    ZVAL_STRING(&arguments[0], event);
    set_object_or_null(&arguments[1], work);
    ZVAL_DOUBLE(&arguments[2], work ? (double)(rq_clock_ns() - worker->loop.call_ns) / RQ_SECOND_NS : 0);
    set_object_or_null(&arguments[3], throwable);
    ZVAL_LONG(&arguments[4], count);
    if (call_user_function(NULL, NULL, &worker->observer, &ignored, 5, arguments) == SUCCESS) {
        zval_ptr_dtor(&ignored);
    }
    zval_ptr_dtor(&arguments[0]);
}
