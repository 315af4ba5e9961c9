#include "src/worker/policy.h"

#include "src/base/clock.h"
#include "src/base/memory.h"

enum { FIRST_BACKOFF_MS = 1000, LONGEST_BACKOFF_MS = 3600 * 1000, MOST_DOUBLINGS = 12 };

int64_t rq_policy_backoff_ms(const rq_policy *policy, const rq_task *task)
{
    if (policy->backoff_ms) {
        return policy->backoff_ms[RQ_MIN((size_t)task->failures, policy->backoff_count - 1)];
    }
    int64_t backoff_ms =
        RQ_MIN((int64_t)FIRST_BACKOFF_MS << RQ_MIN(task->failures, MOST_DOUBLINGS), LONGEST_BACKOFF_MS);

    /* Up to a fifth more, so that tasks that failed together do not come back together. */
    uint64_t noise = ((uint64_t)rq_clock_ns() * UINT64_C(0x9e3779b97f4a7c15)) >> 32;
    return backoff_ms + (int64_t)(noise % (uint64_t)(backoff_ms / 5));
}

/* Never cuts inside a UTF-8 character. */
static rq_bytes shorten(rq_bytes text)
{
    if (text.size > RQ_TASK_ERROR_LIMIT) {
        text.size = RQ_TASK_ERROR_LIMIT;
        while (text.size > RQ_TASK_ERROR_LIMIT - 3 && (text.data[text.size] & 0xc0) == 0x80) {
            text.size--;
        }
    }
    return text;
}

rq_step rq_policy_failure(const rq_policy *policy, const rq_task *task, uint32_t index, rq_bytes text)
{
    int64_t max_attempts = task->max_attempts > 0 ? task->max_attempts : policy->max_attempts;
    bool last = task->failures + 1 >= max_attempts;

    return (rq_step){last ? RQ_VERB_BURY : RQ_VERB_FAIL, index, index + 1, rq_policy_backoff_ms(policy, task),
                     shorten(text)};
}
