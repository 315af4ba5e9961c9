#ifndef RQ_TASK_H
#define RQ_TASK_H

#include "src/base/buffer.h"

enum {
    RQ_TASK_INLINE_LIMIT = 4096, /* a larger body is kept apart from its element, out of the scripts' way */
    RQ_TASK_ERROR_LIMIT = 2000,
    RQ_TASK_COUNT_LIMIT = (1 << 24) - 1,
};

/* A task's element, read or about to be written: see docs/format.md. All bytes are borrowed; 0 or none means unset. */
typedef struct {
    rq_bytes uid;
    int priority;
    int64_t added_ms, due_ms;
    int64_t failures, crashes, releases;
    rq_bytes id, group, debounce, error;
    int64_t keep_ms, max_attempts, timeout_ms;
    bool apart; /* `body` has a size and no data until it is fetched */
    char encoding;
    rq_bytes body;
} rq_task;

/* If the bytes are no task, it gives false and a task whose body is those bytes, in an encoding that nothing reads. */
bool rq_task_parse(rq_task *task, rq_bytes element);

/* For the start of a done task's record: a header and tail, and after them the result. */
bool rq_task_parse_done(rq_task *task, rq_bytes stored, rq_bytes *result);

/* The times with which an element begins, and all that follows them. The store stamps a new task itself. */
void rq_task_write_stamp(rq_buffer *element, const rq_task *task);
void rq_task_write(rq_buffer *element, const rq_task *task);

/* Whether the store has nothing to do for this task but keep it in the list of priority 0. */
bool rq_task_is_plain(const rq_task *task);

static inline rq_bytes rq_task_shown_id(const rq_task *task)
{
    return task->id.size > 0 ? task->id : task->uid;
}

#endif
