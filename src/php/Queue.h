#ifndef RQ_PHP_QUEUE_H
#define RQ_PHP_QUEUE_H

#include "src/php/Exception.h"
#include "src/php/argument.h"
#include "src/php/context.h"
#include "src/store/addition.h"
#include "src/worker/consumer.h"

/* Its methods are in queue/, by subject. */
typedef struct {
    rq_context *context; /* NULL until it is constructed */
    zend_string *name;
    rq_queue queue;
    rq_policy policy;
    int64_t max_length;
    rq_sighting sighting;
    rq_consumer tasks, lists; /* for getTask() and getTaskList() */
    zend_object std;
} rq_queue_object;

extern zend_class_entry *rq_queue_class;

void rq_queue_register(void);

/* NULL, with an Error thrown, if its constructor has not run. */
rq_queue_object *rq_queue_object_of(zend_object *object);

/* The same, having handed back what getTask() prefetched: for other calls that see, change or take tasks. */
rq_queue_object *rq_queue_object_at_rest(zend_object *object);

#endif
