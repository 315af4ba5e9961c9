#ifndef RQ_PHP_TASK_LIST_H
#define RQ_PHP_TASK_LIST_H

#include "src/php/Task.h"

/* It has a reference to its queue and each task, and through them holds the lease. */
typedef struct {
    rq_queue_object *queue;
    rq_id name;
    rq_task_object **tasks;
    uint32_t count;
    uint32_t first_open; /* none before it is */
    zend_object std;
} rq_task_list_object;

void rq_task_list_register(void);

/* A list of the open tasks from `first` up to `end` that can be decoded. An empty one needs no lease. */
zend_object *rq_task_list_create(rq_queue_object *queue, rq_lease *lease, uint32_t first, uint32_t end);

#endif
