#include "src/php/Lock.h"

#include "src/base/clock.h"
#include "src/base/fork.h"
#include "src/base/id.h"
#include "src/lease/hold.h"
#include "src/php/Exception.h"
#include "src/php/argument.h"
#include "src/php/object.h"
#include "src/php/stored.h"
#include "src/worker/interrupt.h"

#include <Zend/zend_attributes.h>

#include "src/php/Lock_arginfo.h"

enum { LONGEST_GRACE_MS = 2000 };

typedef struct {
    rq_context *context;
    rq_lock_keys keys;
    zend_string *name, *owner;
    int64_t ttl_ms, permits;
    bool renews, owner_was_given;

    uint64_t generation; /* of the process that the owner, the hold and the token belong to */
    rq_hold *hold;       /* from acquiring to releasing */
    int64_t token;
    zend_object std;
} lock_object;

static zend_object_handlers handlers;

static void forget_grant(lock_object *self)
{
    rq_hold_drop(self->hold);
    self->hold = NULL;
    self->token = 0;
}

/* The owner in this process: a forked child begins as a stranger to its parent's lock. */
static rq_bytes owner_of(lock_object *self)
{
    if (self->generation != rq_fork_generation()) {
        self->generation = rq_fork_generation();
        forget_grant(self);
        if (!self->owner_was_given) {
            rq_id id = rq_id_next();

            zend_string_release(self->owner);
            self->owner = zend_string_init(id.text, RQ_ID_SIZE, false);
        }
    }
    return rq_bytes_of_string(self->owner);
}

static bool succeeded(bool done, const rq_error *error)
{
    if (!done) {
        rq_exception_throw(error);
    }
    return done;
}

static bool release(lock_object *self, bool *was_held, rq_error *error)
{
    rq_store *store = self->context->store;
    rq_bytes owner = owner_of(self);
    bool was_sure = self->hold && rq_clock_ns() < self->hold->sure_until_ns;
    rq_error second;

    forget_grant(self);
    if (rq_lock_release(store, &self->keys, owner, was_held, error)) {
        return true;
    }
    /* If the reply was lost, a second try finds nothing to release, so what was known before gives the answer. */
    if (error->code == RQ_ERROR_UNANSWERED && rq_lock_release(store, &self->keys, owner, was_held, &second)) {
        *was_held |= was_sure;
        return *was_held;
    }
    return false;
}

static bool ask(lock_object *self, int64_t permits, int64_t ticket, rq_lock_answer *answer, rq_error *error)
{
    int64_t grace_ms = self->renews ? MIN((self->ttl_ms + 1) / 2, LONGEST_GRACE_MS) : 0;
    rq_lock_request request = {owner_of(self), self->ttl_ms, grace_ms, permits, ticket};

    return rq_lock_acquire(self->context->store, &self->keys, &request, answer, error);
}

static bool accept_grant(lock_object *self, int64_t token, int64_t asked_ns)
{
    rq_error error;

    forget_grant(self);
    self->token = token;
    self->hold = rq_hold_create(&self->keys, owner_of(self), self->ttl_ms, asked_ns);
    return !self->renews || succeeded(rq_hold_keep(self->hold, self->context->keeper, &error), &error);
}

/* False if it was not had in time, or something was thrown. */
static bool acquire(lock_object *self, int64_t until_ns)
{
    rq_lock_answer answer = {.ticket = RQ_LOCK_NEW_WAITER};
    bool may_overstay = true;
    rq_error error;

    do {
        int64_t asked_ns = rq_clock_ns();
        bool is_last = asked_ns >= until_ns;

        if (!succeeded(ask(self, self->permits, is_last ? RQ_LOCK_NO_WAIT : answer.ticket, &answer, &error), &error)) {
            return false;
        }
        if (answer.token) {
            return accept_grant(self, answer.token, asked_ns);
        }

        /* Whoever gives a silent holder its grace sees it out, or a caller that comes rarely would never get in. */
        if (answer.grace_ms > 0 && may_overstay) {
            until_ns = MAX(until_ns, rq_clock_ns() + (answer.grace_ms + 1) * RQ_MILLISECOND_NS);
            may_overstay = false;
        } else if (is_last) {
            return false;
        }

        int64_t retry_ns = MIN(until_ns, rq_clock_ns() + answer.retry_ms * RQ_MILLISECOND_NS);

        if (!succeeded(rq_lock_wait(self->context->store, &self->keys, owner_of(self), retry_ns, &error), &error)) {
            return false;
        }
    } while (rq_interrupt_run());

    ask(self, 0, RQ_LOCK_NO_WAIT, &answer, &error);
    return false;
}

/* Whether this owner holds the lock. A ttl of 0 only looks. */
static bool renew(lock_object *self, int64_t ttl_ms)
{
    int64_t asked_ns = rq_clock_ns(), token;
    rq_error error;

    if (!succeeded(rq_lock_renew(self->context->store, &self->keys, owner_of(self), ttl_ms, &token, &error), &error)) {
        return false;
    }
    if (token) {
        self->token = token;
    }
    if (self->hold && (!token || (ttl_ms > 0 && !self->renews))) {
        self->hold->sure_until_ns = token ? asked_ns + ttl_ms * RQ_MILLISECOND_NS : 0;
    }
    return token != 0;
}

ZEND_METHOD(Rq_Lock, __construct)
{
    lock_object *self = RQ_THIS(lock_object);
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
    lock_object *self = RQ_THIS(lock_object);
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
    RETURN_BOOL(acquire(self, until_ns));
}

ZEND_METHOD(Rq_Lock, run)
{
    lock_object *self = RQ_THIS(lock_object);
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

    if (!rq_stored_is_constructed(&self->std, self->context) || !rq_argument_wait(2, wait, &until_ns)) {
        RETURN_THROWS();
    }

    int64_t earlier_token = self->hold ? self->token : 0;

    if (!acquire(self, until_ns)) {
        if (!EG(exception)) {
            rq_error_set(&error, RQ_ERROR_LOCK, "Lock \"%.200s\" was not free within %g s", ZSTR_VAL(self->name), wait);
            rq_exception_throw(&error);
        }
        RETURN_THROWS();
    }

    bool is_nested = self->token == earlier_token;
    uint64_t generation = rq_fork_generation();

    callback.retval = return_value;
    zend_call_function(&callback, &cache);
    if (Z_ISREF_P(return_value)) {
        zend_unwrap_reference(return_value);
    }
    if (generation != rq_fork_generation()) {
        return;
    }
    if (is_nested) {
        was_held = !EG(exception) && renew(self, 0);
    } else if (!release(self, &was_held, &error) && !EG(exception)) {
        rq_exception_throw(&error);
    }
    if (!was_held && !EG(exception)) {
        rq_error_set(&error, RQ_ERROR_LOCK, "Lock \"%.200s\" was lost while its callback ran", ZSTR_VAL(self->name));
        rq_exception_throw(&error);
    }
}

ZEND_METHOD(Rq_Lock, extend)
{
    lock_object *self = RQ_THIS(lock_object);
    double ttl;
    int64_t ttl_ms;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_DOUBLE(ttl)
    ZEND_PARSE_PARAMETERS_END();

    RETURN_BOOL(rq_stored_is_constructed(&self->std, self->context) && rq_argument_duration(1, ttl, 1, &ttl_ms) &&
                renew(self, ttl_ms));
}

/* The object of a method that takes no arguments, or NULL with an exception. */
static lock_object *this_lock(zend_execute_data *execute_data)
{
    lock_object *self = RQ_THIS(lock_object);

    if (zend_parse_parameters_none() == FAILURE || !rq_stored_is_constructed(&self->std, self->context)) {
        return NULL;
    }
    owner_of(self);
    return self;
}

ZEND_METHOD(Rq_Lock, release)
{
    lock_object *self = this_lock(execute_data);
    bool was_held;
    rq_error error;

    RETURN_BOOL(self && succeeded(release(self, &was_held, &error), &error) && was_held);
}

ZEND_METHOD(Rq_Lock, forceRelease)
{
    lock_object *self = this_lock(execute_data);
    bool was_held;
    rq_error error;

    if (self) {
        forget_grant(self);
        succeeded(rq_lock_release(self->context->store, &self->keys, (rq_bytes){0}, &was_held, &error), &error);
    }
}

ZEND_METHOD(Rq_Lock, isHeld)
{
    lock_object *self = this_lock(execute_data);

    RETURN_BOOL(self && renew(self, 0));
}

ZEND_METHOD(Rq_Lock, getHolders)
{
    lock_object *self = this_lock(execute_data);
    rq_reply reply = {0};
    rq_error error;

    if (self && succeeded(rq_lock_holders(self->context->store, &self->keys, &reply, &error), &error)) {
        array_init(return_value);
        while (rq_reply_left(&reply) > 0) {
            rq_bytes owner = rq_reply_bytes(&reply);

            add_next_index_stringl(return_value, owner.data, owner.size);
        }
    }
    rq_reply_free(&reply);
}

ZEND_METHOD(Rq_Lock, getOwner)
{
    lock_object *self = this_lock(execute_data);

    if (self) {
        RETURN_STR_COPY(self->owner);
    }
}

ZEND_METHOD(Rq_Lock, getToken)
{
    lock_object *self = this_lock(execute_data);

    if (self && (self->token || (self->owner_was_given && renew(self, 0)))) {
        RETURN_LONG(self->token);
    }
}

static zend_object *create_object(zend_class_entry *class)
{
    return rq_object_create(class, &handlers);
}

static void free_object(zend_object *object)
{
    lock_object *self = RQ_OBJECT(lock_object, object);
    bool was_held;
    rq_error error;

    if (self->hold && self->renews && self->generation == rq_fork_generation()) {
        release(self, &was_held, &error); /* if that fails, it runs out */
    }
    if (self->context) {
        forget_grant(self);
        rq_lock_keys_free(&self->keys);
        zend_string_release(self->name);
        zend_string_release(self->owner);
        rq_context_release(self->context);
    }
    zend_object_std_dtor(object);
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
    lock_object *self = RQ_OBJECT(lock_object, object);

    return rq_stored_dump(self->context, self->name, is_temporary);
}

void rq_lock_register(void)
{
    register_class_Rq_Lock()->create_object = create_object;
    rq_object_init_handlers(&handlers, offsetof(lock_object, std), free_object);
    handlers.get_debug_info = get_debug_info;
}
