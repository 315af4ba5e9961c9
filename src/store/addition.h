#ifndef RQ_ADDITION_H
#define RQ_ADDITION_H

#include "src/store/queue.h"
#include "src/store/task.h"

/* What to add. `task.due_ms` is a time of its own choosing, or 0; its uid and `apart` are not read. */
typedef struct {
    rq_task task;
    int64_t delay_ms;
} rq_message;

/* What the last plain add to a queue saw. Zeroed, it says nothing. */
typedef struct {
    int64_t backlog;           /* the tasks that were in the list before */
    int64_t store_ms, here_ns; /* the store's time, and when that was heard */
} rq_sighting;

/* Messages on their way into a queue, a chunk at a time. */
typedef struct {
    const rq_queue *queue;
    rq_sighting *sighting; /* borrowed */
    int64_t max_length;    /* or 0 */
    rq_call call;          /* with the chunk's messages after the keys */
    size_t pending;        /* how many that is */
    bool all_plain;
    int64_t stored; /* so far */
    int64_t seen;   /* stored, or refused as duplicates */
} rq_addition;

rq_addition rq_addition_start(const rq_queue *queue, rq_sighting *sighting, int64_t max_length);
void rq_addition_free(rq_addition *addition);

/* Copies the message into the chunk. Returns whether the chunk is now as large as one script should get. */
bool rq_addition_put(rq_addition *addition, const rq_message *message);

/* Stores the chunk, which is never sent twice. After RQ_ERROR_UNANSWERED, `pending` are those that may be in. */
bool rq_addition_flush(rq_addition *addition, rq_error *error);

/* Appends a message, with a new uid, as the scripts read it. Returns whether it is plain. */
bool rq_message_write(rq_args *args, const rq_message *message);

#endif
