#ifndef RQ_PHP_TASK_H
#define RQ_PHP_TASK_H

#include "src/php/Queue.h"

/* It has a reference to its queue, and holds its lease. */
typedef struct {
    rq_queue_object *queue;
    rq_lease *lease;
    uint32_t index;
    rq_verb verb;   /* by which the program settled it, if it did */
    bool by_itself; /* it came from Queue::getTask() */
    int64_t timeout_ms;
    zval body;
    zval failure; /* the text with which the program failed it, or undefined */
    zend_object std;
} rq_task_object;

void rq_task_register(void);

/* NULL if the task cannot be decoded: its burial is then noted in the lease. */
zend_object *rq_task_object_create(rq_queue_object *queue, rq_lease *lease, uint32_t index);

static inline bool rq_task_object_is_open(const rq_task_object *task)
{
    return task->lease->slots[task->index].open;
}

/* The task as it is stored. It borrows from the lease. */
rq_task rq_task_object_read(const rq_task_object *task);

/* The step that fails it, which borrows `text`. */
rq_step rq_task_object_failure(const rq_task_object *task, const zend_string *text);

/* The step that confirms it. That has the result, packed into `packed`, only if the task keeps a record. */
bool rq_task_object_confirmation(const rq_task_object *task, zval *result, rq_buffer *packed, rq_step *step,
                                 rq_error *error);

#endif
