#include "src/php/Lock.h"

#include "src/base/fork.h"
#include "src/php/Exception.h"
#include "src/php/argument.h"
#include "src/php/holder.h"
#include "src/php/object.h"
#include "src/php/stored.h"

#include <Zend/zend_attributes.h>

#include "src/php/Lock_arginfo.h"

static zend_object_handlers handlers;

ZEND_METHOD(Rq_Lock, __construct)
{
    rq_holder *self = RQ_THIS(rq_holder);
    zend_object *client;
    zend_string *url, *name, *owner = NULL;
    double ttl = 10;
    bool renews = true;
    zend_long permits = 1;

    ZEND_PARSE_PARAMETERS_START(2, 6)
        Z_PARAM_OBJ_OF_CLASS_OR_STR(client, rq_client_class, url)
        Z_PARAM_STR(name)
        Z_PARAM_OPTIONAL
        Z_PARAM_DOUBLE(ttl)
        Z_PARAM_BOOL(renews)
        Z_PARAM_LONG(permits)
        Z_PARAM_STR_OR_NULL(owner)
    ZEND_PARSE_PARAMETERS_END();

    if (!rq_object_is_new(&self->std, self->context) || !rq_argument_name(2, name) ||
        !rq_argument_duration(3, ttl, 1, &self->ttl_ms) || !rq_argument_count(5, permits) ||
        (owner && !rq_argument_name(6, owner))) {
        RETURN_THROWS();
    }
    self->context = rq_context_acquire(client, url);
    if (self->context) {
        self->keys = rq_lock_keys_of(self->context->store, rq_bytes_of_string(name));
        self->name = zend_string_copy(name);
        self->owner = owner ? zend_string_copy(owner) : ZSTR_EMPTY_ALLOC();
        self->owner_was_given = owner != NULL;
        self->renews = renews;
        self->permits = permits;
    }
}

ZEND_METHOD(Rq_Lock, acquire)
{
    rq_holder *self = RQ_THIS(rq_holder);
    double wait = 0;
    int64_t until_ns;

    ZEND_PARSE_PARAMETERS_START(0, 1)
        Z_PARAM_OPTIONAL
        Z_PARAM_DOUBLE(wait)
    ZEND_PARSE_PARAMETERS_END();

    if (!rq_stored_is_constructed(&self->std, self->context) || !rq_argument_wait(1, wait, &until_ns)) {
        RETURN_THROWS();
    }
    if (self->renews && GC_REFCOUNT(&self->std) == 1 && (EX_CALL_INFO() & ZEND_CALL_RELEASE_THIS)) {
        zend_throw_error(NULL, "This lock would be released at once, with its object. Keep the Lock in a variable, "
                               "or use run() or renew: false");
        RETURN_THROWS();
    }
    RETURN_BOOL(rq_holder_acquire(self, until_ns));
}

ZEND_METHOD(Rq_Lock, run)
{
    rq_holder *self = RQ_THIS(rq_holder);
    zend_fcall_info callback;
    zend_fcall_info_cache cache;
    double wait;
    int64_t until_ns;
    bool was_held = false;
    rq_error error;

    ZEND_PARSE_PARAMETERS_START(2, 2)
        Z_PARAM_FUNC(callback, cache)
        Z_PARAM_DOUBLE(wait)
    ZEND_PARSE_PARAMETERS_END();

    if (!rq_stored_is_constructed(&self->std, self->context) || !rq_argument_not_generator(1, &cache) ||
        !rq_argument_wait(2, wait, &until_ns)) {
        RETURN_THROWS();
    }

    int64_t earlier_token = self->hold ? self->token : 0;

    if (!rq_holder_acquire(self, until_ns)) {
        if (!EG(exception)) {
            rq_error_set(&error, RQ_ERROR_LOCK, "Lock \"%.200s\" was not free within %g s", ZSTR_VAL(self->name), wait);
            rq_exception_throw(&error);
        }
        RETURN_THROWS();
    }

    int64_t token = self->token;
    uint64_t generation = rq_fork_generation();

    self->run_token = token;
    callback.retval = return_value;
    zend_call_function(&callback, &cache);
    if (Z_ISREF_P(return_value)) {
        zend_unwrap_reference(return_value);
    }
    if (generation != rq_fork_generation() || (self->run_token != token && !self->hold)) {
        return;
    }
    if (token == earlier_token) {
        was_held = !EG(exception) && rq_holder_renew(self, 0);
    } else if (!rq_holder_release(self, &was_held, &error) && !EG(exception)) {
        rq_exception_throw(&error);
    }
    if (!was_held && !EG(exception)) {
        rq_error_set(&error, RQ_ERROR_LOCK, "Lock \"%.200s\" was lost while its callback ran", ZSTR_VAL(self->name));
        rq_exception_throw(&error);
    }
}

ZEND_METHOD(Rq_Lock, extend)
{
    rq_holder *self = RQ_THIS(rq_holder);
    double ttl;
    int64_t ttl_ms;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_DOUBLE(ttl)
    ZEND_PARSE_PARAMETERS_END();

    RETURN_BOOL(rq_stored_is_constructed(&self->std, self->context) && rq_argument_duration(1, ttl, 1, &ttl_ms) &&
                rq_holder_renew(self, ttl_ms));
}

/* The object of a method that takes no arguments, or NULL with an exception. */
static rq_holder *this_lock(zend_execute_data *execute_data)
{
    rq_holder *self = RQ_THIS(rq_holder);

    if (zend_parse_parameters_none() == FAILURE || !rq_stored_is_constructed(&self->std, self->context)) {
        return NULL;
    }
    rq_holder_owner(self);
    return self;
}

ZEND_METHOD(Rq_Lock, release)
{
    rq_holder *self = this_lock(execute_data);
    int64_t token = self ? self->token : 0;
    bool was_held;
    rq_error error;

    if (!self || !rq_holder_check(rq_holder_release(self, &was_held, &error), &error) || !was_held) {
        RETURN_FALSE;
    }
    if (self->run_token == token) {
        self->run_token = 0;
    }
    RETURN_TRUE;
}

ZEND_METHOD(Rq_Lock, forceRelease)
{
    rq_holder *self = this_lock(execute_data);
    bool was_held;
    rq_error error;

    if (self) {
        rq_holder_forget(self);
        rq_holder_check(rq_lock_release(self->context->store, &self->keys, (rq_bytes){0}, &was_held, &error), &error);
    }
}

ZEND_METHOD(Rq_Lock, isHeld)
{
    rq_holder *self = this_lock(execute_data);

    RETURN_BOOL(self && rq_holder_renew(self, 0));
}

ZEND_METHOD(Rq_Lock, getHolders)
{
    rq_holder *self = this_lock(execute_data);
    rq_reply reply = {0};
    rq_error error;

    if (self && rq_holder_check(rq_lock_holders(self->context->store, &self->keys, &reply, &error), &error)) {
        array_init(return_value);
        while (rq_reply_left(&reply) > 0) {
            rq_bytes owner = rq_reply_bytes(&reply);

            add_next_index_stringl(return_value, owner.data ? owner.data : "", owner.size);
        }
    }
    rq_reply_free(&reply);
}

ZEND_METHOD(Rq_Lock, getOwner)
{
    rq_holder *self = this_lock(execute_data);

    if (self) {
        RETURN_STR_COPY(self->owner);
    }
}

ZEND_METHOD(Rq_Lock, getToken)
{
    rq_holder *self = this_lock(execute_data);

    if (self && (self->token || (self->owner_was_given && rq_holder_renew(self, 0)))) {
        RETURN_LONG(self->token);
    }
}

static zend_object *create_object(zend_class_entry *class)
{
    return rq_object_create(class, &handlers);
}

static void free_object(zend_object *object)
{
    rq_holder *self = RQ_OBJECT(rq_holder, object);
    bool was_held;
    rq_error error;

    if (self->hold && self->renews && self->generation == rq_fork_generation()) {
        rq_holder_release(self, &was_held, &error); /* if that fails, it runs out */
    }
    if (self->context) {
        rq_holder_forget(self);
        rq_lock_keys_free(&self->keys);
        zend_string_release(self->name);
        zend_string_release(self->owner);
        rq_context_release(self->context);
    }
    zend_object_std_dtor(object);
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
    rq_holder *self = RQ_OBJECT(rq_holder, object);

    return rq_stored_dump(self->context, self->name, is_temporary);
}

void rq_lock_register(void)
{
    register_class_Rq_Lock()->create_object = create_object;
    rq_object_init_handlers(&handlers, offsetof(rq_holder, std), free_object);
    handlers.get_debug_info = get_debug_info;
}
