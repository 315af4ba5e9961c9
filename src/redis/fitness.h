#ifndef RQ_FITNESS_H
#define RQ_FITNESS_H

#include "src/redis/connection.h"

/* What INFO says about a server. Each passes if INFO is denied, and closes the connection if it fails. */
bool rq_fitness_check_store(rq_connection *connection, const rq_url *url, rq_error *error);
bool rq_fitness_check_primary(rq_connection *connection, rq_error *error);

#endif
