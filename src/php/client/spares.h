#ifndef RQ_CLIENT_SPARES_H
#define RQ_CLIENT_SPARES_H

/* Persistent connections that no Client is using. Each thread has its own, which outlive its requests. */

#include "src/php/module.h"
#include "src/redis/connection.h"

void rq_spare_register(void);

/* One that is as `url` would open it, unless it has broken since; or NULL. The caller owns it. */
rq_connection *rq_spare_take(const zend_string *url, const zend_string *id);

/* Takes a connection over. It is reset if it is dirty, and destroyed if it is not idle. */
void rq_spare_keep(rq_connection *connection, const zend_string *url, const zend_string *id, bool dirty);

void rq_spare_destroy(rq_connection *connection);

#endif
