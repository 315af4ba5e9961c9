#include "src/store/inspection.h"

#include "src/php/Queue.h"
#include "src/php/State.h"
#include "src/php/Stats.h"
#include "src/php/TaskInfo.h"

ZEND_METHOD(Rq_Queue, getLength)
{
    rq_error error;
    int64_t length;

    ZEND_PARSE_PARAMETERS_NONE();
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && rq_exception_unless(rq_inspection_length(&self->queue, &length, &error), &error)) {
        RETURN_LONG((zend_long)length);
    }
}

static void return_info(const rq_record *record, void *return_value)
{
    zval_ptr_dtor(return_value);
    rq_task_info_create(return_value, record);
}

ZEND_METHOD(Rq_Queue, find)
{
    zend_string *id;
    rq_error error;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &id) == FAILURE) {
        RETURN_THROWS();
    }
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && !rq_inspection_find(&self->queue, rq_bytes_of_string(id), return_info, return_value, &error)) {
        rq_exception_throw(&error);
    }
}

static void append_info(const rq_record *record, void *array)
{
    zval info;

    rq_task_info_create(&info, record);
    add_next_index_zval(array, &info);
}

ZEND_METHOD(Rq_Queue, list)
{
    zval *state;
    zend_long offset = 0;
    zend_long limit = 50;
    rq_error error;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "O|ll", &state, rq_state_class, &offset, &limit) == FAILURE) {
        RETURN_THROWS();
    }
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (!self || !rq_argument_range(2, offset, 0, ZEND_LONG_MAX) || !rq_argument_range(3, limit, 0, ZEND_LONG_MAX)) {
        RETURN_THROWS();
    }
    array_init(return_value);
    if (!rq_inspection_list(&self->queue, rq_state_of(Z_OBJ_P(state)), offset, limit, append_info, return_value,
                            &error)) {
        rq_exception_throw(&error);
    }
}

ZEND_METHOD(Rq_Queue, getStats)
{
    rq_reply figures = {0};
    rq_error error;

    ZEND_PARSE_PARAMETERS_NONE();
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && rq_exception_unless(rq_inspection_stats(&self->queue, &figures, &error), &error)) {
        rq_stats_create(return_value, &figures);
    }
    rq_reply_free(&figures);
}

static int compare_strings(Bucket *a, Bucket *b)
{
    return zend_binary_zval_strcmp(&a->val, &b->val);
}

static void return_sorted(zval *return_value, rq_reply *strings)
{
    array_init(return_value);
    while (rq_reply_left(strings) > 0) {
        rq_bytes string = rq_reply_bytes(strings);
        add_next_index_stringl(return_value, string.data ? string.data : "", string.size);
    }
    zend_hash_sort(Z_ARR_P(return_value), compare_strings, true);
}

ZEND_METHOD(Rq_Queue, getWorkers)
{
    rq_reply workers = {0};
    rq_error error;

    ZEND_PARSE_PARAMETERS_NONE();
    rq_queue_object *self = rq_queue_object_at_rest(Z_OBJ_P(ZEND_THIS));
    if (self && rq_exception_unless(rq_inspection_workers(&self->queue, &workers, &error), &error)) {
        return_sorted(return_value, &workers);
    }
    rq_reply_free(&workers);
}

ZEND_METHOD(Rq_Queue, names)
{
    zend_object *client;
    zend_string *url;
    rq_reply names = {0};
    rq_error error;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_OBJ_OF_CLASS_OR_STR(client, rq_client_class, url)
    ZEND_PARSE_PARAMETERS_END();
    rq_context *context = rq_context_acquire(client, url);
    if (context && rq_exception_unless(rq_queue_get_names(context->store, &names, &error), &error)) {
        return_sorted(return_value, &names);
    }
    rq_reply_free(&names);
    rq_context_release(context);
}
