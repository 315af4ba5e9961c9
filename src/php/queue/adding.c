#include <ext/spl/spl_iterators.h>

#include "src/base/clock.h"
#include "src/php/Message.h"
#include "src/php/Queue.h"

/* A slow generator's messages go in as they come, not once a thousand have gathered. */
#define LONGEST_GATHERING_NS (20 * RQ_MILLISECOND_NS)

typedef struct {
    rq_addition addition;
    int64_t flush_ns;
    rq_error error; /* RQ_OK until something fails */
    bool store_failed;
} bulk;

static bool put(rq_addition *addition, zval *value, bool *full, rq_error *error)
{
    rq_message message;
    zend_string *body = rq_message_encode(&message, value, error);

    if (body) {
        *full = rq_addition_put(addition, &message);
        zend_string_release(body);
    }
    return body != NULL;
}

ZEND_METHOD(Rq_Queue, addMessage)
{
    zval *value;
    rq_error error;
    bool full;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_ZVAL(value)
    ZEND_PARSE_PARAMETERS_END();
    rq_queue_object *self = rq_queue_object_of(Z_OBJ_P(ZEND_THIS));
    if (!self) {
        RETURN_THROWS();
    }
    rq_addition addition = rq_addition_start(&self->queue, &self->sighting, self->max_length);
    bool added = put(&addition, value, &full, &error) && rq_addition_flush(&addition, &error);
    rq_addition_free(&addition);
    if (!added) {
        rq_exception_throw(&error);
    }
    RETURN_BOOL(addition.stored);
}

static bool flush(bulk *adding)
{
    rq_error error;

    adding->store_failed = !rq_addition_flush(&adding->addition, &error);
    if (adding->store_failed) {
        adding->error = error;
    }
    adding->flush_ns = rq_clock_ns() + LONGEST_GATHERING_NS;
    return !adding->store_failed;
}

static bool add(bulk *adding, zval *value, bool overdue)
{
    bool full;

    return put(&adding->addition, value, &full, &adding->error) && (!(full || overdue) || flush(adding));
}

static int add_current(zend_object_iterator *iterator, void *argument)
{
    bulk *adding = argument;
    zval *value = iterator->funcs->get_current_data(iterator);
    bool added = value && !EG(exception) && add(adding, value, rq_clock_ns() >= adding->flush_ns);

    return added ? ZEND_HASH_APPLY_KEEP : ZEND_HASH_APPLY_STOP;
}

static void add_all(bulk *adding, zval *messages)
{
    zval *value;

    if (Z_TYPE_P(messages) != IS_ARRAY) {
        spl_iterator_apply(messages, add_current, adding);
        return;
    }
    ZEND_HASH_FOREACH_VAL (Z_ARRVAL_P(messages), value) {
        if (!add(adding, value, false)) {
            break;
        }
    }
    ZEND_HASH_FOREACH_END();
}

/* A fatal error in a generator must not leave the chunk behind in a process that lives on. */
static void add_all_or_free(bulk *adding, zval *messages)
{
    zend_try
    {
        add_all(adding, messages);
    }
    zend_catch
    {
        rq_addition_free(&adding->addition);
        zend_bailout();
    }
    zend_end_try();
}

/* The failure without the count, for a caller that keeps a count of its own over several calls. */
static zend_object *create_cause(const bulk *adding)
{
    rq_error cause = adding->error;

    if (cause.code == RQ_ERROR_UNANSWERED) {
        rq_error_set(&cause, cause.code, "%.400s. Up to %zu more messages than are counted may be in", cause.message,
                     adding->addition.pending);
    }
    return rq_exception_create(&cause, 0);
}

/* An exception of the iterator's own goes on as it is, with this as its last previous one. */
static void throw_with_count(bulk *adding)
{
    rq_error *error = &adding->error;
    zend_long seen = (zend_long)adding->addition.seen;
    bool is_iterators = error->code == RQ_OK;
    zend_object *cause = is_iterators ? NULL : create_cause(adding);

    if (is_iterators) {
        rq_error_set(error, RQ_ERROR_SYSTEM, "The iterator threw");
    }
    rq_error_set(error, error->code, "%.400s. The first " ZEND_LONG_FMT " messages are in", error->message, seen);
    if (error->code == RQ_ERROR_UNANSWERED) {
        rq_error_set(error, error->code, "%s, and the next %zu may be", error->message, adding->addition.pending);
    }
    zval exception;
    ZVAL_OBJ(&exception, rq_exception_create(error, seen));
    if (is_iterators) {
        zend_exception_set_previous(EG(exception), Z_OBJ(exception));
    } else {
        zend_exception_set_previous(Z_OBJ(exception), cause);
        zend_throw_exception_object(&exception);
    }
}

ZEND_METHOD(Rq_Queue, addMessages)
{
    zval *messages;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_ITERABLE(messages)
    ZEND_PARSE_PARAMETERS_END();
    rq_queue_object *self = rq_queue_object_of(Z_OBJ_P(ZEND_THIS));
    if (!self) {
        RETURN_THROWS();
    }
    bulk adding = {rq_addition_start(&self->queue, &self->sighting, self->max_length),
                   .flush_ns = rq_clock_ns() + LONGEST_GATHERING_NS};
    uint64_t generation = rq_fork_generation();
    add_all_or_free(&adding, messages);

    /* Whatever stopped the adding, all that came before it goes in; but not again from a child that a generator forked.
     */
    if (!adding.store_failed && generation == rq_fork_generation()) {
        flush(&adding);
    }
    rq_addition_free(&adding.addition);
    if ((adding.error.code != RQ_OK || EG(exception)) && !rq_exception_is_exit()) {
        throw_with_count(&adding);
    }
    RETURN_LONG((zend_long)adding.addition.stored);
}
