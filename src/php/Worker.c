#include "src/php/Worker.h"

#include "src/base/memory.h"
#include "src/php/Worker_arginfo.h"
#include "src/php/handling.h"
#include "src/php/object.h"
#include "src/worker/signals.h"

enum { MOST_WEIGHT = 1000000 };

static zend_object_handlers handlers;

static zend_object *create(zend_class_entry *class)
{
    zend_object *object = rq_object_create(class, &handlers);
    rq_loop *loop = &RQ_OBJECT(rq_worker_object, object)->loop;

    loop->run_task = rq_handling_run_task;
    loop->run_list = rq_handling_run_list;
    loop->report = rq_handling_report;
    return object;
}

static rq_handler *handler_at(const rq_worker_object *worker, size_t index)
{
    return (rq_handler *)worker->loop.lanes.all[index];
}

static void free_worker(zend_object *object)
{
    rq_worker_object *worker = RQ_OBJECT(rq_worker_object, object);

    zend_object_std_dtor(object);
    rq_loop_abandon(&worker->loop);
    for (size_t i = 0; i < worker->loop.lanes.count; i++) {
        rq_handler *handler = handler_at(worker, i);
        zval_ptr_dtor(&handler->closure);
        OBJ_RELEASE(&handler->queue->std);
        efree(handler);
    }
    if (worker->loop.lanes.all) {
        efree(worker->loop.lanes.all);
    }
    zval_ptr_dtor(&worker->on_error);
    for (size_t i = 0; i < worker->observer_count; i++) {
        zval_ptr_dtor(&worker->observers[i].closure);
    }
    if (worker->observers) {
        efree(worker->observers);
    }
}

static HashTable *get_gc(zend_object *object, zval **table, int *count)
{
    rq_worker_object *worker = RQ_OBJECT(rq_worker_object, object);
    zend_get_gc_buffer *buffer = zend_get_gc_buffer_create();

    zend_get_gc_buffer_add_zval(buffer, &worker->on_error);
    for (size_t i = 0; i < worker->observer_count; i++) {
        zend_get_gc_buffer_add_zval(buffer, &worker->observers[i].closure);
    }
    for (size_t i = 0; i < worker->loop.lanes.count; i++) {
        zend_get_gc_buffer_add_zval(buffer, &handler_at(worker, i)->closure);
        zend_get_gc_buffer_add_obj(buffer, &handler_at(worker, i)->queue->std);
    }
    zend_get_gc_buffer_use(buffer, table, count);
    return NULL;
}

/* Arguments 2 to 5 of both the constructor and configure(). */
typedef struct {
    zend_long tasks, memory;
    double time, timeout;
    bool no_tasks, no_time, no_memory, no_timeout;
} limits;

static const limits NO_LIMITS = {.no_tasks = true, .no_time = true, .no_memory = true, .no_timeout = true};

#define LIMITS_FORMAT "l!d!l!d!"
#define LIMITS_TARGETS(l)                                                                                              \
    &(l).tasks, &(l).no_tasks, &(l).time, &(l).no_time, &(l).memory, &(l).no_memory, &(l).timeout, &(l).no_timeout

/* Sets all that are given, or throws and sets none. */
static bool set_limits(rq_loop *loop, const limits *given)
{
    int64_t time_ms = loop->max_time_ms;
    int64_t timeout_ms = loop->timeout_ms;

    if (!(given->no_tasks || rq_argument_count(2, given->tasks)) ||
        !(given->no_time || rq_argument_duration(3, given->time, 1, &time_ms)) ||
        !(given->no_memory || rq_argument_count(4, given->memory)) ||
        !(given->no_timeout || rq_argument_duration(5, given->timeout, 1, &timeout_ms))) {
        return false;
    }
    loop->max_tasks = given->no_tasks ? loop->max_tasks : given->tasks;
    loop->max_memory = given->no_memory ? loop->max_memory : given->memory;
    loop->max_time_ms = time_ms;
    loop->timeout_ms = timeout_ms;
    return true;
}

ZEND_METHOD(Rq_Worker, __construct)
{
    rq_worker_object *worker = RQ_THIS(rq_worker_object);
    bool until_empty = false;
    limits given = NO_LIMITS;
    zend_long prefetch = 0;
    bool no_prefetch = true;
    zend_fcall_info on_error = empty_fcall_info;
    zend_fcall_info_cache cache = empty_fcall_info_cache;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|b" LIMITS_FORMAT "l!f!", &until_empty, LIMITS_TARGETS(given),
                              &prefetch, &no_prefetch, &on_error, &cache) == FAILURE) {
        RETURN_THROWS();
    }
    if (rq_object_is_new(&worker->std, worker->constructed) && set_limits(&worker->loop, &given) &&
        (no_prefetch || rq_argument_count(6, prefetch)) &&
        (!ZEND_FCI_INITIALIZED(on_error) || rq_argument_closure(&worker->on_error, &on_error, &cache))) {
        worker->constructed = true;
        worker->loop.until_empty = until_empty;
        worker->loop.prefetch = prefetch;
    }
}

static bool is_idle(const rq_worker_object *worker)
{
    if (worker->running) {
        zend_throw_error(NULL, "This Worker is running");
    }
    return !worker->running;
}

ZEND_METHOD(Rq_Worker, configure)
{
    rq_worker_object *worker = RQ_THIS(rq_worker_object);
    bool until_empty = false;
    bool unchanged = true;
    limits given = NO_LIMITS;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|b!" LIMITS_FORMAT, &until_empty, &unchanged, LIMITS_TARGETS(given)) ==
            SUCCESS &&
        is_idle(worker) && set_limits(&worker->loop, &given)) {
        worker->loop.until_empty = unchanged ? worker->loop.until_empty : until_empty;
        RETURN_OBJ_COPY(&worker->std);
    }
}

ZEND_METHOD(Rq_Worker, observe)
{
    rq_worker_object *worker = RQ_THIS(rq_worker_object);
    zend_fcall_info call;
    zend_fcall_info_cache cache;
    bool errors_only = false;
    zval closure;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "f|b", &call, &cache, &errors_only) == SUCCESS && is_idle(worker) &&
        rq_argument_closure(&closure, &call, &cache)) {
        worker->observers = safe_erealloc(worker->observers, worker->observer_count + 1, sizeof(rq_observer), 0);
        worker->observers[worker->observer_count++] = (rq_observer){closure, errors_only};
        RETURN_OBJ_COPY(&worker->std);
    }
}

static bool is_unhandled(const rq_worker_object *worker, const rq_queue_object *queue)
{
    for (size_t i = 0; i < worker->loop.lanes.count; i++) {
        const rq_queue_object *other = handler_at(worker, i)->queue;
        if (other->context == queue->context && zend_string_equals(other->name, queue->name)) {
            zend_argument_value_error(1, "already has a handler in this Worker");
            return false;
        }
    }
    return true;
}

static void add_handler(rq_worker_object *worker, rq_queue_object *queue, const rq_lane *lane, zval *closure)
{
    rq_lanes *lanes = &worker->loop.lanes;
    rq_handler *handler = ecalloc(1, sizeof *handler);
    zend_fcall_info_cache *target = &handler->target;

    GC_ADDREF(&queue->std);
    handler->lane = *lane;
    handler->queue = queue;
    ZVAL_COPY_VALUE(&handler->closure, closure);
    Z_OBJ_HT_P(closure)->get_closure(Z_OBJ_P(closure), &target->called_scope, &target->function_handler,
                                     &target->object, false);
    lanes->all = safe_erealloc(lanes->all, lanes->count + 1, sizeof(rq_lane *), 0);
    lanes->all[lanes->count++] = &handler->lane;
}

ZEND_METHOD(Rq_Worker, handle)
{
    rq_worker_object *worker = RQ_THIS(rq_worker_object);
    zval *queue_value;
    zend_fcall_info call;
    zend_fcall_info_cache cache;
    zend_long batch = 0;
    zend_long weight = 1;
    bool no_batch = true;
    double linger = 0;
    int64_t linger_ms;
    zval closure;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "Of|l!dl", &queue_value, rq_queue_class, &call, &cache, &batch,
                              &no_batch, &linger, &weight) == FAILURE) {
        RETURN_THROWS();
    }
    rq_queue_object *queue = rq_queue_object_of(Z_OBJ_P(queue_value));
    if (!queue || !is_idle(worker) || !is_unhandled(worker, queue) || !(no_batch || rq_argument_count(3, batch)) ||
        !rq_argument_duration(4, linger, 0, &linger_ms) || !rq_argument_range(5, weight, 1, MOST_WEIGHT)) {
        RETURN_THROWS();
    }
    if (no_batch && linger_ms > 0) {
        zend_argument_value_error(4, "needs a $batch to wait for");
    } else if (rq_argument_not_generator(2, &cache) && rq_argument_closure(&closure, &call, &cache)) {
        rq_lane lane = {.consumer = rq_consumer_of(&queue->queue, &queue->policy, queue->context->keeper),
                        .batch = (uint32_t)RQ_MIN(batch, RQ_LEASE_LIMIT),
                        .weight = (uint32_t)weight};
        lane.consumer.linger_ms = linger_ms;
        add_handler(worker, queue, &lane, &closure);
        RETURN_OBJ_COPY(&worker->std);
    }
}

ZEND_METHOD(Rq_Worker, run)
{
    rq_worker_object *worker = RQ_THIS(rq_worker_object);
    rq_error error;

    ZEND_PARSE_PARAMETERS_NONE();
    if (worker->loop.lanes.count == 0) {
        zend_throw_error(NULL, "This Worker has no queue: call handle() first");
    }
    if (EG(exception) || !is_idle(worker)) {
        RETURN_THROWS();
    }
    for (size_t i = 0; i < worker->loop.lanes.count; i++) {
        rq_queue_object_at_rest(&handler_at(worker, i)->queue->std);
    }
    worker->running = true;
    zend_try
    {
        rq_exception_unless(rq_loop_run(&worker->loop, &error), &error);
    }
    zend_catch
    {
        /* Now, since shutdown functions may take any time. */
        rq_loop_abandon(&worker->loop);
        rq_signals_reset();
        zend_bailout();
    }
    zend_end_try();
    worker->running = false;
    RETURN_LONG((zend_long)worker->loop.handled);
}

ZEND_METHOD(Rq_Worker, stop)
{
    rq_loop *loop = &RQ_THIS(rq_worker_object)->loop;

    ZEND_PARSE_PARAMETERS_NONE();
    loop->ending = loop->ending ? loop->ending : RQ_ENDING_STOP;
}

void rq_worker_register(void)
{
    register_class_Rq_Worker()->create_object = create;
    rq_object_init_handlers(&handlers, offsetof(rq_worker_object, std), free_worker);
    handlers.get_gc = get_gc;
}
