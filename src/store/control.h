#ifndef RQ_CONTROL_H
#define RQ_CONTROL_H

#include "src/store/queue.h"

/* What an operator does to a queue. Those that give a count work in bounded steps, and count what they did so far. */

/* `verb` is "pause", "resume" or "stop". */
bool rq_control_switch(const rq_queue *queue, const char *verb, rq_error *error);
bool rq_control_limit(const rq_queue *queue, int64_t concurrency, int64_t rate, int64_t per_ms, rq_error *error);

/* This process no longer consumes the queue. */
bool rq_control_leave(const rq_queue *queue, rq_error *error);

bool rq_control_retry(const rq_queue *queue, rq_bytes id, int64_t *count, rq_error *error);
bool rq_control_remove(const rq_queue *queue, rq_bytes id, int64_t *count, rq_error *error);
bool rq_control_retry_all(const rq_queue *queue, int64_t *count, rq_error *error);
bool rq_control_clear(const rq_queue *queue, const bool chosen[RQ_STATE_COUNT], int64_t *count, rq_error *error);
bool rq_control_repair(const rq_queue *queue, int64_t age_ms, int64_t *count, rq_error *error);

#endif
