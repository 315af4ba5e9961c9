#ifndef RQ_PHP_POOL_H
#define RQ_PHP_POOL_H

void rq_pool_register(void);

#endif
