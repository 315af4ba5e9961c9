#include "src/php/Message.h"

#include <ext/date/php_date.h>

#include "src/base/memory.h"
#include "src/php/Message_arginfo.h"
#include "src/php/argument.h"
#include "src/php/body.h"
#include "src/php/object.h"

#define LATEST_SECONDS INT64_C(253402300799) /* the end of the year 9999 */

typedef struct {
    zval body;
    zend_string *id, *debounce, *group;
    rq_message options; /* borrows those three */
    zend_object std;
} message_object;

static zend_class_entry *message_class;
static zend_object_handlers handlers;

static zend_object *create(zend_class_entry *class)
{
    return rq_object_create(class, &handlers);
}

static void free_message(zend_object *object)
{
    message_object *message = RQ_OBJECT(message_object, object);

    zend_object_std_dtor(object);
    zend_tmp_string_release(message->id);
    zend_tmp_string_release(message->debounce);
    zend_tmp_string_release(message->group);
    zval_ptr_dtor(&message->body);
}

static HashTable *get_gc(zend_object *object, zval **table, int *count)
{
    *table = &RQ_OBJECT(message_object, object)->body;
    *count = 1;
    return NULL;
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
    return rq_object_dump("body", &RQ_OBJECT(message_object, object)->body, is_temporary);
}

static void copy_name(zend_string **copy, rq_bytes *name)
{
    *copy = name->size > 0 ? zend_string_init(name->data, name->size, false) : NULL;
    *name = rq_bytes_of_string(*copy);
}

static void fill(message_object *message, zval *body, const rq_message *options)
{
    ZVAL_COPY(&message->body, body);
    message->options = *options;
    copy_name(&message->id, &message->options.task.id);
    copy_name(&message->debounce, &message->options.task.debounce);
    copy_name(&message->group, &message->options.task.group);
}

void rq_message_create(zval *result, zval *body, const rq_task *task)
{
    rq_message options = {.task = {.priority = task->priority,
                                   .id = task->id,
                                   .group = task->group,
                                   .keep_ms = task->keep_ms,
                                   .max_attempts = task->max_attempts,
                                   .timeout_ms = task->timeout_ms}};

    ZVAL_OBJ(result, create(message_class));
    fill(RQ_OBJECT(message_object, Z_OBJ_P(result)), body, &options);
}

zend_string *rq_message_encode(rq_message *message, zval *value, rq_error *error)
{
    rq_body body;

    ZVAL_DEREF(value);
    if (Z_TYPE_P(value) == IS_OBJECT && Z_OBJCE_P(value) == message_class) {
        message_object *object = RQ_OBJECT(message_object, Z_OBJ_P(value));
        *message = object->options;
        value = &object->body;
    } else {
        *message = (rq_message){0};
    }
    if (!rq_body_encode(&body, value, "body", error)) {
        return NULL;
    }
    message->task.encoding = body.encoding;
    message->task.body = rq_bytes_of_string(body.bytes);
    return body.bytes;
}

static bool read_delay(rq_message *options, zval *delay)
{
    double seconds;
    bool is_null;

    if (Z_TYPE_P(delay) == IS_OBJECT && instanceof_function(Z_OBJCE_P(delay), php_date_get_interface_ce())) {
        const timelib_time *time = Z_PHPDATE_P(delay)->time;
        if (!time || time->sse > LATEST_SECONDS) {
            zend_argument_value_error(2, "must be a constructed time before the year 10000");
            return false;
        }
        options->task.due_ms = time->sse > 0 ? time->sse * 1000 + (time->us + 999) / 1000 : 1;
        return true;
    }
    if (Z_TYPE_P(delay) == IS_NULL || !zend_parse_arg_double(delay, &seconds, &is_null, false, 2)) {
        zend_argument_type_error(2, "must be of type DateTimeInterface|float, %s given", zend_zval_type_name(delay));
        return false;
    }
    return rq_argument_duration(2, seconds, 0, &options->delay_ms);
}

static bool read_name(uint32_t number, const zend_string *name, rq_bytes *bytes)
{
    *bytes = rq_bytes_of_string(name);
    return !name || rq_argument_name(number, name);
}

ZEND_METHOD(Rq_Message, __construct)
{
    message_object *message = RQ_THIS(message_object);
    zval *body;
    zval *delay = NULL;
    zend_long priority = 0;
    zend_long max_attempts = 0;
    zend_string *id = NULL;
    zend_string *debounce = NULL;
    zend_string *group = NULL;
    double keep = 0;
    double timeout = 0;
    bool no_max_attempts = true;
    bool no_timeout = true;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "z|zlS!dS!S!l!d!", &body, &delay, &priority, &id, &keep, &debounce,
                              &group, &max_attempts, &no_max_attempts, &timeout, &no_timeout) == FAILURE) {
        RETURN_THROWS();
    }
    rq_message options = {
        .task = {.priority = (int)priority, .max_attempts = RQ_MIN(max_attempts, RQ_TASK_COUNT_LIMIT)}};
    rq_task *task = &options.task;
    if (!rq_object_is_new(&message->std, !Z_ISUNDEF(message->body)) || (delay && !read_delay(&options, delay)) ||
        !rq_argument_range(3, priority, -100, 100) || !read_name(4, id, &task->id) ||
        !rq_argument_duration(5, keep, 0, &task->keep_ms) || !read_name(6, debounce, &task->debounce) ||
        !read_name(7, group, &task->group) || !(no_max_attempts || rq_argument_count(8, max_attempts)) ||
        !(no_timeout || rq_argument_duration(9, timeout, 1, &task->timeout_ms))) {
        RETURN_THROWS();
    }
    if (task->keep_ms > 0 && !id) {
        zend_argument_value_error(5, "needs an $id to keep the record under");
    } else if (debounce && options.delay_ms == 0 && task->due_ms == 0) {
        zend_argument_value_error(6, "needs a $delay in which the message can be replaced");
    } else {
        fill(message, body, &options);
    }
}

ZEND_METHOD(Rq_Message, getBody)
{
    zval *body = &RQ_THIS(message_object)->body;

    ZEND_PARSE_PARAMETERS_NONE();
    if (!Z_ISUNDEF_P(body)) {
        RETURN_COPY(body);
    }
}

void rq_message_register(void)
{
    message_class = register_class_Rq_Message();
    message_class->create_object = create;
    rq_object_init_handlers(&handlers, offsetof(message_object, std), free_message);
    handlers.get_gc = get_gc;
    handlers.get_debug_info = get_debug_info;
}
