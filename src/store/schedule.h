#ifndef RQ_SCHEDULE_H
#define RQ_SCHEDULE_H

#include "src/store/addition.h"

/* All bytes are borrowed. */
typedef struct {
    rq_bytes name, cron, timezone;
    rq_message message; /* with a delay, if any, and no time of its own */
    int64_t due_ms;
} rq_schedule;

bool rq_schedule_store(const rq_queue *queue, const rq_schedule *schedule, rq_error *error);
bool rq_schedule_delete(const rq_queue *queue, rq_bytes name, int64_t *count, rq_error *error);

/* Reads up to `limit` schedules, or only those that are due, for rq_schedule_next() to take from the reply. */
bool rq_schedule_read(const rq_queue *queue, bool only_due, int64_t limit, int64_t *now_ms, rq_reply *reply,
                      rq_error *error);
bool rq_schedule_next(rq_reply *reply, rq_schedule *schedule);

/* Moves a due schedule on to `next_ms` and, with `add`, adds its task; unless another consumer has got there first. */
bool rq_schedule_fire(const rq_queue *queue, const rq_schedule *schedule, int64_t next_ms, bool add, rq_error *error);

#endif
