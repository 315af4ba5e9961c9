#ifndef RQ_PHP_WORKER_H
#define RQ_PHP_WORKER_H

#include "src/php/Queue.h"
#include "src/worker/loop.h"

/* A lane, with references to its queue and its handler. */
typedef struct {
    rq_lane lane;
    rq_queue_object *queue;
    zval closure;
    zend_fcall_info_cache target; /* the closure, resolved once */
} rq_handler;

typedef struct {
    zval closure;
    bool errors_only;
} rq_observer;

typedef struct {
    rq_loop loop;  /* its lanes are rq_handlers */
    zval on_error; /* a Closure, or undefined */
    rq_observer *observers;
    size_t observer_count;
    bool constructed, running;
    zend_object std;
} rq_worker_object;

void rq_worker_register(void);

#endif
