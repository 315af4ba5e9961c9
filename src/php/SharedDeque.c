#include "src/php/SharedDeque.h"

#include "src/base/clock.h"
#include "src/php/Exception.h"
#include "src/php/argument.h"
#include "src/php/body.h"
#include "src/php/object.h"
#include "src/php/stored.h"
#include "src/worker/interrupt.h"

#include <Zend/zend_attributes.h>
#include <ext/json/php_json.h>
#include <ext/spl/spl_array.h>

#include "src/php/SharedDeque_arginfo.h"

typedef struct {
    rq_context *context;
    zend_string *name;
    rq_deque_link link;
    zend_object std;
} deque_object;

static zend_object_handlers handlers;

rq_deque_link *rq_shared_deque_link(zend_execute_data *execute_data)
{
    deque_object *self = RQ_THIS(deque_object);

    return rq_stored_is_constructed(&self->std, self->context) ? &self->link : NULL;
}

ZEND_METHOD(Rq_SharedDeque, __construct)
{
    deque_object *self = RQ_THIS(deque_object);
    zend_object *client;
    zend_string *url, *name;

    ZEND_PARSE_PARAMETERS_START(2, 2)
        Z_PARAM_OBJ_OF_CLASS_OR_STR(client, rq_client_class, url)
        Z_PARAM_STR(name)
    ZEND_PARSE_PARAMETERS_END();

    if (!rq_object_is_new(&self->std, self->context) || !rq_argument_name(2, name)) {
        RETURN_THROWS();
    }
    self->context = rq_context_acquire(client, url);
    if (self->context) {
        self->name = zend_string_copy(name);
        self->link = rq_deque_link_of(self->context->store, rq_bytes_of_string(name));
    }
}

/* Reads the next value of the reply. False: it threw. */
static bool unpack(rq_deque_link *link, zval *value)
{
    rq_error error;

    if (rq_body_unpack(value, rq_reply_bytes(&link->reply))) {
        return true;
    }
    rq_error_set(&error, RQ_ERROR_SERVER, "The list %.300sdeque holds a value that rq did not write", link->base);
    rq_exception_throw(&error);
    return false;
}

static void remove_one(INTERNAL_FUNCTION_PARAMETERS, bool last)
{
    double wait = 0;
    int64_t until_ns;
    rq_error error;

    ZEND_PARSE_PARAMETERS_START(0, 1)
        Z_PARAM_OPTIONAL
        Z_PARAM_DOUBLE(wait)
    ZEND_PARSE_PARAMETERS_END();

    rq_deque_link *link = rq_shared_deque_link(execute_data);

    if (!link || !rq_argument_wait(1, wait, &until_ns)) {
        RETURN_THROWS();
    }
    while (rq_deque_take(link, last, 1, &error)) {
        rq_reply_integer(&link->reply);
        if (rq_reply_left(&link->reply) > 0) {
            unpack(link, return_value);
            return;
        }
        if (rq_clock_ns() >= until_ns) {
            RETURN_NULL();
        }
        if (!rq_deque_wait(link, until_ns, &error)) {
            break;
        }
        if (!rq_interrupt_run()) {
            RETURN_THROWS();
        }
    }
    rq_exception_throw(&error);
}

ZEND_METHOD(Rq_SharedDeque, removeFirst)
{
    remove_one(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

ZEND_METHOD(Rq_SharedDeque, removeLast)
{
    remove_one(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

static void reverse(HashTable *list)
{
    for (uint32_t low = 0, high = zend_hash_num_elements(list); low + 1 < high; low++, high--) {
        zval *left = zend_hash_index_find(list, low), *right = zend_hash_index_find(list, high - 1), swap;

        ZVAL_COPY_VALUE(&swap, left);
        ZVAL_COPY_VALUE(left, right);
        ZVAL_COPY_VALUE(right, &swap);
    }
}

/* Once values are in hand, an exception would lose them; so would a warning, which frameworks turn into one. */
static void log_loss(const rq_deque_link *link, const char *loss, const char *cause)
{
    rq_buffer line = {0};

    rq_buffer_append(&line, rq_bytes_of("rq: "));
    rq_buffer_append_printable(&line, rq_bytes_of(link->base));
    rq_buffer_append(&line, rq_bytes_of("deque: "));
    rq_buffer_append(&line, rq_bytes_of(loss));
    rq_buffer_append(&line, (rq_bytes){cause, strlen(cause) + 1});
    php_log_err(line.data);
    rq_buffer_free(&line);
}

static void unpack_taken(rq_deque_link *link, zval *list)
{
    zval value;

    while (rq_reply_left(&link->reply) > 0) {
        if (rq_body_unpack(&value, rq_reply_bytes(&link->reply))) {
            zend_hash_next_index_insert_new(Z_ARRVAL_P(list), &value);
        } else {
            log_loss(link, "a value was dropped: ", "rq did not write it");
        }
    }
}

static void take(INTERNAL_FUNCTION_PARAMETERS, bool last)
{
    zend_long count, taken = 0;
    rq_error error;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_LONG(count)
    ZEND_PARSE_PARAMETERS_END();

    rq_deque_link *link = rq_shared_deque_link(execute_data);

    if (!link || !rq_argument_range(1, count, 0, ZEND_LONG_MAX)) {
        RETURN_THROWS();
    }
    array_init(return_value);
    for (int64_t left = 1; left > 0 && taken < count;) {
        if (!rq_deque_take(link, last, count - taken, &error)) {
            if (taken == 0) {
                rq_exception_throw(&error);
            } else if (error.code == RQ_ERROR_UNANSWERED) {
                log_loss(link, "more values may have been removed than were returned: ", error.message);
            }
            break;
        }
        left = rq_reply_integer(&link->reply);
        taken += (zend_long)rq_reply_left(&link->reply);
        unpack_taken(link, return_value);
    }
    if (last) {
        reverse(Z_ARRVAL_P(return_value));
    }
}

ZEND_METHOD(Rq_SharedDeque, takeFirst)
{
    take(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

ZEND_METHOD(Rq_SharedDeque, takeLast)
{
    take(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

/* For a method without arguments: reads a range into the link's reply and returns the length, or -1 if it threw. */
static int64_t read_range(zend_execute_data *execute_data, int64_t from, int64_t to)
{
    rq_deque_link *link = zend_parse_parameters_none() == SUCCESS ? rq_shared_deque_link(execute_data) : NULL;
    rq_error error;

    if (link && rq_deque_read(link, from, to, &error)) {
        return rq_reply_integer(&link->reply);
    }
    if (link) {
        rq_exception_throw(&error);
    }
    return -1;
}

static void peek(INTERNAL_FUNCTION_PARAMETERS, int64_t index)
{
    if (read_range(execute_data, index, index) <= 0) {
        RETURN_FALSE;
    }
    unpack(rq_shared_deque_link(execute_data), return_value);
}

ZEND_METHOD(Rq_SharedDeque, getFirst)
{
    peek(INTERNAL_FUNCTION_PARAM_PASSTHRU, 0);
}

ZEND_METHOD(Rq_SharedDeque, getLast)
{
    peek(INTERNAL_FUNCTION_PARAM_PASSTHRU, -1);
}

ZEND_METHOD(Rq_SharedDeque, getLength)
{
    RETURN_LONG(read_range(execute_data, 1, 0));
}

ZEND_METHOD(Rq_SharedDeque, isEmpty)
{
    RETURN_BOOL(read_range(execute_data, 1, 0) == 0);
}

ZEND_METHOD(Rq_SharedDeque, toArray)
{
    rq_deque_link *link = read_range(execute_data, 0, -1) > 0 ? rq_shared_deque_link(execute_data) : NULL;
    zval value;

    array_init(return_value);
    while (link && rq_reply_left(&link->reply) > 0 && unpack(link, &value)) {
        zend_hash_next_index_insert_new(Z_ARRVAL_P(return_value), &value);
    }
}

ZEND_METHOD(Rq_SharedDeque, getIterator)
{
    zval values;

    ZEND_MN(Rq_SharedDeque_toArray)(execute_data, &values);
    if (!EG(exception)) {
        object_init_ex(return_value, spl_ce_ArrayIterator);
        zend_call_known_instance_method_with_1_params(spl_ce_ArrayIterator->constructor, Z_OBJ_P(return_value), NULL,
                                                      &values);
    }
    zval_ptr_dtor(&values);
}

ZEND_METHOD(Rq_SharedDeque, makeEmpty)
{
    ZEND_PARSE_PARAMETERS_NONE();

    rq_deque_link *link = rq_shared_deque_link(execute_data);
    rq_error error;

    if (link && !rq_deque_clear(link, &error)) {
        rq_exception_throw(&error);
    }
}

static zend_object *create_object(zend_class_entry *class)
{
    return rq_object_create(class, &handlers);
}

static void free_object(zend_object *object)
{
    deque_object *self = RQ_OBJECT(deque_object, object);

    if (self->context) {
        rq_deque_link_free(&self->link);
        zend_string_release(self->name);
        rq_context_release(self->context);
    }
    zend_object_std_dtor(object);
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
    deque_object *self = RQ_OBJECT(deque_object, object);

    return rq_stored_dump(self->context, self->name, is_temporary);
}

void rq_shared_deque_register(void)
{
    register_class_Rq_SharedDeque(zend_ce_aggregate, zend_ce_countable, php_json_serializable_ce)->create_object =
        create_object;
    rq_object_init_handlers(&handlers, offsetof(deque_object, std), free_object);
    handlers.get_debug_info = get_debug_info;
}
