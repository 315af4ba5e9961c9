#ifndef RQ_PHP_SHARED_DEQUE_H
#define RQ_PHP_SHARED_DEQUE_H

#include "src/php/module.h"
#include "src/store/deque.h"

void rq_shared_deque_register(void);

/* The list of the object whose method this is, which that object owns. NULL if it threw. */
rq_deque_link *rq_shared_deque_link(zend_execute_data *execute_data);

#endif
