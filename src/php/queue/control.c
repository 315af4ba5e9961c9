#include "src/store/control.h"

#include "src/php/Queue.h"
#include "src/php/State.h"
#include "src/store/schedule.h"

static void flip(INTERNAL_FUNCTION_PARAMETERS, const char *verb)
{
    rq_error error;

    ZEND_PARSE_PARAMETERS_NONE();
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && !rq_control_switch(&self->queue, verb, &error)) {
        rq_exception_throw(&error);
    }
}

ZEND_METHOD(Rq_Queue, pause)
{
    flip(INTERNAL_FUNCTION_PARAM_PASSTHRU, "pause");
}

ZEND_METHOD(Rq_Queue, resume)
{
    flip(INTERNAL_FUNCTION_PARAM_PASSTHRU, "resume");
}

ZEND_METHOD(Rq_Queue, stopWorkers)
{
    flip(INTERNAL_FUNCTION_PARAM_PASSTHRU, "stop");
}

ZEND_METHOD(Rq_Queue, limit)
{
    zend_long concurrency = 0;
    zend_long rate = 0;
    bool no_concurrency = true;
    bool no_rate = true;
    double per = 1;
    int64_t per_ms;
    rq_error error;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|l!l!d", &concurrency, &no_concurrency, &rate, &no_rate, &per) ==
        FAILURE) {
        RETURN_THROWS();
    }
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && (no_concurrency || rq_argument_range(1, concurrency, 1, INT32_MAX)) &&
        (no_rate || rq_argument_range(2, rate, 1, INT32_MAX)) && rq_argument_duration(3, per, 1, &per_ms) &&
        !rq_control_limit(&self->queue, concurrency, rate, per_ms, &error)) {
        rq_exception_throw(&error);
    }
}

static void change_one(INTERNAL_FUNCTION_PARAMETERS, bool (*change)(const rq_queue *, rq_bytes, int64_t *, rq_error *))
{
    zend_string *name;
    int64_t count;
    rq_error error;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &name) == FAILURE) {
        RETURN_THROWS();
    }
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && rq_exception_unless(change(&self->queue, rq_bytes_of_string(name), &count, &error), &error)) {
        RETURN_BOOL(count);
    }
}

ZEND_METHOD(Rq_Queue, retry)
{
    change_one(INTERNAL_FUNCTION_PARAM_PASSTHRU, rq_control_retry);
}

ZEND_METHOD(Rq_Queue, remove)
{
    change_one(INTERNAL_FUNCTION_PARAM_PASSTHRU, rq_control_remove);
}

ZEND_METHOD(Rq_Queue, unschedule)
{
    change_one(INTERNAL_FUNCTION_PARAM_PASSTHRU, rq_schedule_delete);
}

ZEND_METHOD(Rq_Queue, retryAll)
{
    int64_t count = 0;
    rq_error error;

    ZEND_PARSE_PARAMETERS_NONE();
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && rq_exception_unless(rq_control_retry_all(&self->queue, &count, &error), &error)) {
        RETURN_LONG((zend_long)count);
    }
}

ZEND_METHOD(Rq_Queue, repairTaskLists)
{
    double seconds;
    int64_t age_ms;
    int64_t count = 0;
    rq_error error;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "d", &seconds) == FAILURE) {
        RETURN_THROWS();
    }
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && rq_argument_duration(1, seconds, 0, &age_ms) &&
        rq_exception_unless(rq_control_repair(&self->queue, age_ms, &count, &error), &error)) {
        RETURN_LONG((zend_long)count);
    }
}

static bool read_states(zval *states, uint32_t count, bool *chosen)
{
    for (uint32_t i = 0; i < count; i++) {
        if (Z_TYPE(states[i]) != IS_OBJECT || Z_OBJCE(states[i]) != rq_state_class) {
            zend_argument_type_error(i + 1, "must be of type Rq\\State, %s given", zend_zval_type_name(&states[i]));
            return false;
        }
        chosen[rq_state_of(Z_OBJ(states[i]))] = true;
        if (chosen[RQ_STATE_RUNNING]) {
            zend_argument_value_error(i + 1, "must not be State::Running: a running task belongs to its holder");
            return false;
        }
    }
    if (count == 0) {
        chosen[RQ_STATE_READY] = chosen[RQ_STATE_DELAYED] = chosen[RQ_STATE_BLOCKED] = true;
    }
    return true;
}

ZEND_METHOD(Rq_Queue, clear)
{
    bool chosen[RQ_STATE_COUNT] = {false};
    zval *states = NULL;
    uint32_t state_count = 0;
    int64_t count = 0;
    rq_error error;

    ZEND_PARSE_PARAMETERS_START(0, -1)
        Z_PARAM_VARIADIC('*', states, state_count)
    ZEND_PARSE_PARAMETERS_END();
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && read_states(states, state_count, chosen) &&
        rq_exception_unless(rq_control_clear(&self->queue, chosen, &count, &error), &error)) {
        RETURN_LONG((zend_long)count);
    }
}
