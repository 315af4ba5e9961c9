#include "src/php/Queue.h"

#include <Zend/zend_attributes.h>

#include "src/base/memory.h"
#include "src/php/Queue_arginfo.h"
#include "src/php/object.h"
#include "src/php/stored.h"

/* The keeper could not be relied on to renew a shorter one. */
enum { SHORTEST_LEASE_MS = 50 };

zend_class_entry *rq_queue_class;
static zend_object_handlers handlers;

static zend_object *create(zend_class_entry *class)
{
    return rq_object_create(class, &handlers);
}

static void free_queue(zend_object *object)
{
    rq_queue_object *self = RQ_OBJECT(rq_queue_object, object);

    zend_object_std_dtor(object);
    rq_consumer_end(&self->tasks, rq_object_goes_on_purpose());
    rq_consumer_end(&self->lists, rq_object_goes_on_purpose());
    rq_queue_free(&self->queue);
    free(self->policy.backoff_ms);
    zend_tmp_string_release(self->name);
    rq_context_release(self->context);
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
    rq_queue_object *self = RQ_OBJECT(rq_queue_object, object);

    return rq_stored_dump(self->context, self->name, is_temporary);
}

rq_queue_object *rq_queue_object_of(zend_object *object)
{
    rq_queue_object *self = RQ_OBJECT(rq_queue_object, object);

    return rq_stored_is_constructed(object, self->context) ? self : NULL;
}

static bool read_backoff(rq_policy *policy, HashTable *backoff)
{
    zval *seconds;

    if (zend_hash_num_elements(backoff) == 0) {
        zend_argument_value_error(5, "must not be empty: [0] retries at once");
        return false;
    }
    policy->backoff_ms = rq_memory_zeroed(zend_hash_num_elements(backoff) * sizeof *policy->backoff_ms);
    ZEND_HASH_FOREACH_VAL (backoff, seconds) {
        ZVAL_DEREF(seconds);
        if (Z_TYPE_P(seconds) != IS_LONG && Z_TYPE_P(seconds) != IS_DOUBLE) {
            zend_argument_type_error(5, "must hold only numbers of seconds, %s given", zend_zval_type_name(seconds));
            return false;
        }
        if (!rq_argument_duration(5, zval_get_double(seconds), 0, &policy->backoff_ms[policy->backoff_count++])) {
            return false;
        }
    }
    ZEND_HASH_FOREACH_END();
    return true;
}

ZEND_METHOD(Rq_Queue, __construct)
{
    rq_queue_object *self = RQ_THIS(rq_queue_object);
    zend_object *client;
    zend_string *url;
    zend_string *name;
    double lease = 10;
    zend_long max_attempts = 20;
    zend_long max_crashes = 3;
    zend_long max_length = 0;
    HashTable *backoff = NULL;
    bool no_max_length = true;

    ZEND_PARSE_PARAMETERS_START(2, 7)
        Z_PARAM_OBJ_OF_CLASS_OR_STR(client, rq_client_class, url)
        Z_PARAM_STR(name)
        Z_PARAM_OPTIONAL
        Z_PARAM_DOUBLE(lease)
        Z_PARAM_LONG(max_attempts)
        Z_PARAM_ARRAY_HT_OR_NULL(backoff)
        Z_PARAM_LONG(max_crashes)
        Z_PARAM_LONG_OR_NULL(max_length, no_max_length)
    ZEND_PARSE_PARAMETERS_END();

    rq_policy policy = {.max_attempts = max_attempts, .max_crashes = max_crashes};
    bool valid = rq_object_is_new(&self->std, self->context) && rq_argument_name(2, name) &&
                 rq_argument_duration(3, lease, SHORTEST_LEASE_MS, &policy.lease_ms) &&
                 rq_argument_count(4, max_attempts) && (!backoff || read_backoff(&policy, backoff)) &&
                 rq_argument_count(6, max_crashes) && (no_max_length || rq_argument_count(7, max_length));
    rq_context *context = valid ? rq_context_acquire(client, url) : NULL;
    if (!context) {
        free(policy.backoff_ms);
        RETURN_THROWS();
    }
    self->context = context;
    self->name = zend_string_copy(name);
    self->queue = rq_queue_of(context->store, rq_bytes_of_string(name));
    self->policy = policy;
    self->max_length = max_length;
    self->tasks = self->lists = rq_consumer_of(&self->queue, &self->policy, context->keeper);
}

ZEND_METHOD(Rq_Queue, getName)
{
    ZEND_PARSE_PARAMETERS_NONE();
    rq_queue_object *self = rq_queue_object_of(Z_OBJ_P(ZEND_THIS));
    if (self) {
        RETURN_STR_COPY(self->name);
    }
}

void rq_queue_register(void)
{
    rq_queue_class = register_class_Rq_Queue(zend_ce_countable);
    rq_queue_class->create_object = create;
    rq_object_init_handlers(&handlers, offsetof(rq_queue_object, std), free_queue);
    handlers.get_debug_info = get_debug_info;
}
