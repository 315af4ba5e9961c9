#ifndef RQ_INSPECTION_H
#define RQ_INSPECTION_H

#include "src/store/queue.h"
#include "src/store/task.h"

/* The calls that only read a queue. */

/* What the store knows of one task. All bytes are borrowed; 0 or none means unset. */
typedef struct {
    rq_state state;
    rq_task task; /* a done one has no body */
    int64_t started_ms, finished_ms;
    rq_bytes progress; /* a decimal number */
    rq_bytes holder;
    rq_bytes result; /* packed */
} rq_record;

/* Gets each record, valid for the call, with its large body fetched. It must not use the store. */
typedef void rq_record_visitor(const rq_record *record, void *argument);

bool rq_inspection_find(const rq_queue *queue, rq_bytes id, rq_record_visitor *visit, void *argument, rq_error *error);
bool rq_inspection_list(const rq_queue *queue, rq_state state, int64_t offset, int64_t limit, rq_record_visitor *visit,
                        void *argument, rq_error *error);

bool rq_inspection_length(const rq_queue *queue, int64_t *length, rq_error *error);

/* The figures come in the order that stats.lua states. */
bool rq_inspection_stats(const rq_queue *queue, rq_reply *figures, rq_error *error);
bool rq_inspection_workers(const rq_queue *queue, rq_reply *workers, rq_error *error);

#endif
