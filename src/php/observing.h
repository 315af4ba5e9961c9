#ifndef RQ_OBSERVING_H
#define RQ_OBSERVING_H

/* Tells a Worker's observers of the latest handler call. Each function may leave an exception pending. */

#include "src/php/TaskList.h"
#include "src/php/Worker.h"

/* `work` is the Task or TaskList with its `count` of tasks, or NULL. */
void rq_observing_tell_thrown(rq_worker_object *worker, const char *event, zend_object *work, uint32_t count,
                              zend_object *throwable);

/* For a handler that returned. */
void rq_observing_tell_task(rq_worker_object *worker, rq_task_object *task);
void rq_observing_tell_list(rq_worker_object *worker, rq_task_list_object *list);

/* Of each task that the handler failed or released. Returns how many others there are. */
uint32_t rq_observing_tell_unconfirmed(rq_worker_object *worker, rq_task_list_object *list);

const char *rq_observing_event_of(rq_verb verb);

#endif
