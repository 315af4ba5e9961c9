#ifndef RQ_EXCHANGE_H
#define RQ_EXCHANGE_H

#include "src/base/id.h"
#include "src/store/queue.h"

/* The calls by which a consumer leases tasks, keeps them and settles them. */

enum { RQ_LEASE_LIMIT = 1000 };

typedef enum {
    RQ_VERB_CONFIRM, /* with a packed result, or none */
    RQ_VERB_FAIL,    /* with an error and a delay */
    RQ_VERB_BURY,    /* with an error */
    RQ_VERB_RELEASE, /* with a delay */
    RQ_VERB_UNLEASE, /* the same, but not counted against the task */
    RQ_VERB_PROGRESS,
    RQ_VERB_DROP,   /* the lease will run out, and that is no crash */
    RQ_VERB_UNDROP, /* it is one after all */
} rq_verb;

/* What becomes of those tasks of a lease, from `first` up to `end`, that are still open. */
typedef struct {
    rq_verb verb;
    uint32_t first, end;
    int64_t delay_ms;
    rq_bytes text;
} rq_step;

void rq_step_write(rq_args *steps, const rq_step *step);

typedef struct {
    rq_id lease;
    rq_args steps;
    bool unsure; /* these steps may have reached the store before, and closed the lease */
    bool held;   /* the answer: false if the lease was lost, and nothing changed */
} rq_settlement;

typedef enum {
    RQ_MODE_PREFETCH, /* the tasks are run one by one, so most of them only wait */
    RQ_MODE_BATCH,
    RQ_MODE_LIST, /* repairTaskLists() may take it */
} rq_mode;

typedef struct {
    rq_id lease;
    uint32_t size;
    rq_mode mode;
    int64_t duration_ms, max_crashes, linger_ms;
    int64_t stops; /* nothing is leased if the queue's count is higher; or -1 */
    bool show_presence;
} rq_request;

typedef struct {
    int64_t stops;
    bool schedule_due;
    bool plain;      /* rq_exchange_confirm() can serve the lease */
    int64_t wait_ms; /* for this long nothing changes unless the marker says so */
    bool coming;     /* there are ready tasks that could not be had yet, or an expired lease may come back */
    int64_t stop_age_ms;
    int64_t running; /* tasks, of all consumers */
} rq_answer;

/*
 * Those that take a settlement send it again if it goes unanswered. This one takes NULL for none, and leaves the new
 * lease's elements unread in `reply`.
 */
bool rq_exchange(const rq_queue *queue, rq_settlement *settlement, const rq_request *request, rq_answer *answer,
                 rq_reply *reply, rq_error *error);
bool rq_exchange_settle(const rq_queue *queue, rq_settlement *settlement, rq_error *error);

/* The same for a settlement whose only step is `confirm`, of plain tasks, and which leaves a later task open. */
bool rq_exchange_confirm(const rq_queue *queue, rq_settlement *settlement, const rq_step *confirm, rq_error *error);

/* Confirms without awaiting the answer. */
void rq_exchange_send(const rq_queue *queue, const rq_id *lease, const rq_step *confirm, bool plain);

bool rq_exchange_renew(const rq_queue *queue, const rq_id *lease, int64_t duration_ms, bool *held, rq_error *error);

#endif
