#ifndef RQ_OVERRUN_H
#define RQ_OVERRUN_H

#include "src/worker/timeout.h"

/* What is said and done about a call that runs too long. None of it needs PHP, whose thread may be stuck. */

void rq_overrun_describe(rq_error *error, int64_t limit_ms);

/* Writes "rq: task ID of queue NAME `news`" to standard error. */
void rq_overrun_log(const rq_timed_call *call, const char *news);

/* For a process that is about to exit: fails the task in hand, confirms those before it and hands back the rest. */
void rq_overrun_fail(const rq_timed_call *call, int64_t limit_ms);

#endif
