#ifndef RQ_SPAWNERS_H
#define RQ_SPAWNERS_H

#include <signal.h>

/*
 * A program inherits the blocked signals of the thread that starts it, and popen() and its kin run no fork handler
 * that could mend that. So PHP's functions that start programs unblock `signals`, which is borrowed, while they run.
 */
void rq_spawners_unblock(const sigset_t *signals);
void rq_spawners_restore(void);

#endif
