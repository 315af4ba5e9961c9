#ifndef RQ_POLICY_H
#define RQ_POLICY_H

#include "src/store/exchange.h"
#include "src/store/task.h"

/* The settings of a Queue that bind its consumer. It owns `backoff_ms`, which is NULL for the default. */
typedef struct {
    int64_t lease_ms, max_attempts, max_crashes;
    int64_t *backoff_ms;
    size_t backoff_count;
} rq_policy;

/* How long a task waits after its next failure. */
int64_t rq_policy_backoff_ms(const rq_policy *policy, const rq_task *task);

/* The step for a failure of the task at `index`: a backoff, or death after its last attempt. It borrows `text`. */
rq_step rq_policy_failure(const rq_policy *policy, const rq_task *task, uint32_t index, rq_bytes text);

#endif
