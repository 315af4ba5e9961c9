#ifndef RQ_PHP_LOCK_H
#define RQ_PHP_LOCK_H

void rq_lock_register(void);

#endif
