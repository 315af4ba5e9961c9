#ifndef RQ_SIGNALS_H
#define RQ_SIGNALS_H

#include <signal.h>
#include <stdatomic.h>

#include "src/base/error.h"

/*
 * SIGTERM and SIGINT while a Worker runs: the first asks it to stop, and the second ends the process.
 *
 * A handler on the PHP thread would cut a task's sleep() short, so that thread blocks them and another takes them.
 * A signal for which the program has a handler of its own is not blocked, and that handler runs too.
 */

/* They nest. */
bool rq_signals_start(rq_error *error);
void rq_signals_stop(void);

/* Undoes every start, for the end of a request. */
void rq_signals_reset(void);

extern atomic_int rq_signals_count;

static inline bool rq_signals_received(void)
{
    return atomic_load_explicit(&rq_signals_count, memory_order_relaxed) > 0;
}

/* Readable once a signal has come. */
int rq_signals_descriptor(void);

/* For any handler that stands in front of the program's. Without one of its own, PHP's would end the process. */
bool rq_signals_has_own_handler(int number);
void rq_signals_pass_on(const struct sigaction *previous, int number, siginfo_t *info, void *context);

#endif
