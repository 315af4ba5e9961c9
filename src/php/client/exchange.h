#ifndef RQ_CLIENT_EXCHANGE_H
#define RQ_CLIENT_EXCHANGE_H

#include "src/php/client/session.h"

/*
 * Sends the session's batch, empties it and sets `result`: to the list of its replies, or else to the only one. A
 * transaction is one reply. It throws or warns as phpredis's users expect, so any PHP may have run when it returns.
 * False if it threw or warned.
 */
bool rq_exchange_run(rq_session *session, bool as_list, zval *result);

/*
 * rq_connection_await() that lets signal handlers run, with `*interrupted` set meanwhile. RQ_IO_INTERRUPTED says that
 * they may have: look for an exception or a closed connection, and call it again.
 */
rq_io rq_exchange_await(rq_connection *connection, int64_t until_ns, bool *interrupted, rq_error *error);

#endif
