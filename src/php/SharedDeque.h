#ifndef RQ_PHP_SHARED_DEQUE_H
#define RQ_PHP_SHARED_DEQUE_H

void rq_shared_deque_register(void);

#endif
