#ifndef RQ_PHP_STATS_H
#define RQ_PHP_STATS_H

#include "src/base/reply.h"
#include "src/php/module.h"

void rq_stats_register(void);

/* `figures` has an integer for each property, in the order of the stub. */
void rq_stats_create(zval *stats, rq_reply *figures);

#endif
