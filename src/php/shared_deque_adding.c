#include "src/php/SharedDeque.h"

#include <ext/spl/spl_iterators.h>

#include "src/base/clock.h"
#include "src/base/fork.h"
#include "src/php/Exception.h"
#include "src/php/body.h"

/* A slow generator's values go in as they come, not once a thousand have gathered. */
#define LONGEST_GATHERING_NS (20 * RQ_MILLISECOND_NS)

/* Values on their way in. */
typedef struct {
    rq_deque_link *link;
    bool last;
    rq_args values;
    int64_t flush_ns, stored, length;
    bool value_failed, store_failed;
    rq_error error;
} addition;

static bool flush(addition *adding)
{
    size_t count = rq_args_count(&adding->values);

    if (count > 0 ? !rq_deque_add(adding->link, adding->last, &adding->values, &adding->error)
                  : !rq_deque_read(adding->link, 1, 0, &adding->error)) {
        adding->store_failed = true;
        return false;
    }
    adding->stored += (int64_t)count;
    adding->length = rq_reply_integer(&adding->link->reply);
    adding->flush_ns = rq_clock_ns() + LONGEST_GATHERING_NS;
    rq_args_truncate(&adding->values, 0);
    return true;
}

static bool gather(addition *adding, zval *value)
{
    bool is_full =
        rq_args_count(&adding->values) == RQ_DEQUE_STEP_VALUES || adding->values.bytes.size >= RQ_DEQUE_STEP_BYTES;

    ZVAL_DEREF(value);
    if (is_full && !flush(adding)) {
        return false;
    }
    if (!rq_body_pack(&adding->values.bytes, value, "value", &adding->error)) {
        adding->value_failed = true;
        return false;
    }
    rq_args_end(&adding->values);
    return true;
}

static int gather_current(zend_object_iterator *iterator, void *argument)
{
    addition *adding = argument;
    zval *value = iterator->funcs->get_current_data(iterator);
    bool added =
        value && !EG(exception) && gather(adding, value) && (rq_clock_ns() < adding->flush_ns || flush(adding));

    return added ? ZEND_HASH_APPLY_KEEP : ZEND_HASH_APPLY_STOP;
}

static void gather_all(addition *adding, zval *values)
{
    zval *value;

    if (Z_TYPE_P(values) == IS_ARRAY) {
        ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(values), value) {
            if (!gather(adding, value)) {
                break;
            }
        }
        ZEND_HASH_FOREACH_END();
        return;
    }
    adding->flush_ns = rq_clock_ns() + LONGEST_GATHERING_NS;
    zend_try
    {
        spl_iterator_apply(values, gather_current, adding);
    }
    zend_catch
    {
        rq_args_free(&adding->values);
        zend_bailout();
    }
    zend_end_try();
}

static void add(INTERNAL_FUNCTION_PARAMETERS, bool last)
{
    zval *value;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_ZVAL(value)
    ZEND_PARSE_PARAMETERS_END();

    addition adding = {.link = rq_shared_deque_link(execute_data), .last = last};

    if (adding.link && !(gather(&adding, value) && flush(&adding))) {
        rq_exception_throw(&adding.error);
    }
    rq_args_free(&adding.values);
    RETURN_LONG(adding.length);
}

ZEND_METHOD(Rq_SharedDeque, addLast)
{
    add(INTERNAL_FUNCTION_PARAM_PASSTHRU, true);
}

ZEND_METHOD(Rq_SharedDeque, addFirst)
{
    add(INTERNAL_FUNCTION_PARAM_PASSTHRU, false);
}

ZEND_METHOD(Rq_SharedDeque, append)
{
    zval *values;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_ITERABLE(values)
    ZEND_PARSE_PARAMETERS_END();

    addition adding = {.link = rq_shared_deque_link(execute_data), .last = true};
    uint64_t generation = rq_fork_generation();

    if (!adding.link) {
        RETURN_THROWS();
    }
    gather_all(&adding, values);

    /* Whatever stopped it, what came before goes in; but not again from a child that a generator forked. */
    rq_error refusal = adding.error;

    if (!adding.store_failed && generation == rq_fork_generation()) {
        flush(&adding);
    }
    rq_args_free(&adding.values);
    if ((adding.store_failed || adding.value_failed) && !rq_exception_is_exit()) {
        rq_error *error = adding.store_failed ? &adding.error : &refusal;
        zval exception;

        rq_error_set(error, error->code, "%.400s. The first %" PRId64 " values are in", error->message, adding.stored);
        ZVAL_OBJ(&exception, rq_exception_create(error, (zend_long)adding.stored));
        zend_throw_exception_object(&exception);
    }
    RETURN_LONG(adding.length);
}
