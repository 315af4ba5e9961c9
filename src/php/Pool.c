#include "src/php/Pool.h"

#include "src/php/object.h"

#include <SAPI.h>
#include <ext/random/php_random.h>

#include "src/base/clock.h"
#include "src/base/fork.h"
#include "src/php/Exception.h"
#include "src/php/Pool_arginfo.h"
#include "src/php/argument.h"
#include "src/worker/interrupt.h"
#include "src/worker/pool.h"

typedef struct {
    rq_pool pool;
    zval main, on_event; /* Closures, or undefined */
    zend_object std;
} pool_object;

static zend_object_handlers handlers;

/* The generation of the process in which a Pool is running, or 0. */
static uint64_t running_in;

static zend_object *create(zend_class_entry *class)
{
    return rq_object_create(class, &handlers);
}

static void free_pool(zend_object *object)
{
    pool_object *self = RQ_OBJECT(pool_object, object);

    zend_object_std_dtor(object);
    zval_ptr_dtor(&self->main);
    zval_ptr_dtor(&self->on_event);
}

static HashTable *get_gc(zend_object *object, zval **table, int *count)
{
    *table = &RQ_OBJECT(pool_object, object)->main;
    *count = 2;
    return NULL;
}

ZEND_METHOD(Rq_Pool, __construct)
{
    pool_object *self = RQ_THIS(pool_object);
    zend_fcall_info calls[] = {empty_fcall_info, empty_fcall_info};
    zend_fcall_info_cache caches[] = {empty_fcall_info_cache, empty_fcall_info_cache};
    zend_long processes;
    double grace = 25;
    bool restarts = false;
    int64_t grace_ms = RQ_NEVER;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "fl|dbf!", &calls[0], &caches[0], &processes, &grace, &restarts,
                              &calls[1], &caches[1]) == SUCCESS &&
        rq_object_is_new(&self->std, !Z_ISUNDEF(self->main)) && rq_argument_range(2, processes, 1, RQ_POOL_LIMIT) &&
        (grace == INFINITY || rq_argument_duration(3, grace, 0, &grace_ms)) &&
        rq_argument_closure(&self->main, &calls[0], &caches[0]) &&
        (!ZEND_FCI_INITIALIZED(calls[1]) || rq_argument_closure(&self->on_event, &calls[1], &caches[1]))) {
        self->pool.size = (uint32_t)processes;
        self->pool.grace_ns = grace_ms == RQ_NEVER ? RQ_NEVER : grace_ms * RQ_MILLISECOND_NS;
        self->pool.restarts = restarts;
    }
}

static void call(zval *closure, uint32_t count, zval *arguments)
{
    zval ignored;

    if (call_user_function(NULL, NULL, closure, &ignored, count, arguments) == SUCCESS) {
        zval_ptr_dtor(&ignored);
    }
}

static void tell(pool_object *self, rq_pool_step step, const rq_pool_event *event)
{
    zval arguments[3];
    char line[sizeof event->message + sizeof "rq: "];

    if (!Z_ISUNDEF(self->on_event) && !EG(exception)) {
        ZVAL_STRING(&arguments[0], event->name);
        ZVAL_LONG(&arguments[1], event->pid);
        ZVAL_STRING(&arguments[2], event->message);
        call(&self->on_event, 3, arguments);
        zval_ptr_dtor(&arguments[0]);
        zval_ptr_dtor(&arguments[2]);
    } else if (step == RQ_POOL_TROUBLE) {
        snprintf(line, sizeof line, "rq: %s", event->message);
        php_log_err(line);
    }
}

/* Returns true in a new child, and false in the parent once it has none. */
static bool supervise(pool_object *self)
{
    while (true) {
        rq_pool_event event;

        if (!rq_interrupt_run()) {
            rq_pool_stop(&self->pool);
        }
        rq_pool_step step = rq_pool_advance(&self->pool, &event);
        if (step == RQ_POOL_IN_CHILD || step == RQ_POOL_DONE) {
            return step == RQ_POOL_IN_CHILD;
        }
        if (step != RQ_POOL_NOTHING) {
            tell(self, step, &event);
        }
    }
}

/* Ends as exit() does, so that no catch, finally or later line of the parent's runs here. */
static void run_child(pool_object *self)
{
    uint32_t seed;

    rq_pool_leave(&self->pool);
    php_output_clean_all();
    if (php_random_bytes_silent(&seed, sizeof seed) == SUCCESS) {
        php_mt_srand(seed);
    }
    call(&self->main, 0, NULL);
    if (EG(exception) && !rq_exception_is_exit()) {
        zend_exception_error(EG(exception), E_ERROR);
        EG(exit_status) = 255;
    }
    if (!EG(exception)) {
        zend_throw_unwind_exit();
    }
}

static bool may_run(const pool_object *self)
{
    if (self->pool.size == 0) {
        zend_throw_error(NULL, "This Pool was not constructed");
    } else if (strcmp(sapi_module.name, "cli") != 0) {
        zend_throw_error(NULL, "A Pool forks, so it runs only from the command line");
    } else if (running_in == rq_fork_generation()) {
        zend_throw_error(NULL, "A Pool is already running in this process");
    }
    return !EG(exception);
}

ZEND_METHOD(Rq_Pool, run)
{
    pool_object *self = RQ_THIS(pool_object);
    volatile bool is_child = false;
    rq_error error;

    ZEND_PARSE_PARAMETERS_NONE();
    if (!may_run(self) || !rq_exception_unless(rq_pool_open(&self->pool, &error), &error)) {
        RETURN_THROWS();
    }
    running_in = rq_fork_generation();
    zend_try
    {
        is_child = supervise(self);
    }
    zend_catch
    {
        rq_pool_close(&self->pool);
        zend_bailout();
    }
    zend_end_try();

    if (is_child) {
        run_child(self);
    } else {
        rq_pool_close(&self->pool);
        running_in = 0;
    }
}

void rq_pool_register(void)
{
    register_class_Rq_Pool()->create_object = create;
    rq_object_init_handlers(&handlers, offsetof(pool_object, std), free_pool);
    handlers.get_gc = get_gc;
}
