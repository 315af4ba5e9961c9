#ifndef RQ_OBSERVING_H
#define RQ_OBSERVING_H

#include "src/php/Worker.h"

/*
 * Tells a Worker's observer, if it has one, of an event in the latest handler call. `work` is the Task or TaskList
 * with its `count` of tasks, or NULL; `throwable` may be NULL. It may leave an exception pending.
 */
void rq_observing_tell(rq_worker_object *worker, const char *event, zend_object *work, uint32_t count,
                       zend_object *throwable);

#endif
