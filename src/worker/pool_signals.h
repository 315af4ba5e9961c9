#ifndef RQ_POOL_SIGNALS_H
#define RQ_POOL_SIGNALS_H

#include <stdint.h>
#include <sys/types.h>

/* SIGTERM, SIGINT and SIGCHLD while a pool runs. The program's own handlers for the first two run as well. */

void rq_pool_signals_start(void);
void rq_pool_signals_stop(void);

/* How many SIGTERMs and SIGINTs have come. */
int rq_pool_signals_count(void);

/* Sleeps until `until_ns` or a signal, which may also have come since the last call. */
void rq_pool_signals_wait(int64_t until_ns);

/* fork(), but no signal reaches the child before it has the program's handlers back. */
pid_t rq_pool_signals_fork(void);

#endif
