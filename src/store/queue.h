#ifndef RQ_QUEUE_H
#define RQ_QUEUE_H

#include "src/store/store.h"

/* One queue in one store. It borrows the store and the name, and owns `base`. Zeroed, it is safe to free. */
typedef struct {
    rq_store *store;
    rq_bytes name;
    char *base;
} rq_queue;

typedef enum {
    RQ_STATE_READY,
    RQ_STATE_DELAYED,
    RQ_STATE_BLOCKED,
    RQ_STATE_RUNNING,
    RQ_STATE_DONE,
    RQ_STATE_DEAD,
    RQ_STATE_COUNT,
} rq_state;

extern const char *const rq_state_names[RQ_STATE_COUNT];

/* RQ_STATE_COUNT for a name that is none. */
rq_state rq_state_named(rq_bytes name);

rq_queue rq_queue_of(rq_store *store, rq_bytes name);
void rq_queue_free(rq_queue *queue);

/* The caller frees the call's `args`. */
rq_call rq_queue_call(const rq_queue *queue, const rq_script *script);

/* For a script that answers nil while there is no such queue: then it lists the name, makes the queue, and goes on. */
bool rq_queue_run_creating(const rq_queue *queue, const rq_call *call, rq_reply *reply, rq_error *error);

/* In a Cluster, the failover of another node can lose the name of a queue that lives on. This lists it again. */
void rq_queue_mend_name(const rq_queue *queue);

/* Runs a call whose answer is one integer, and frees its `args`. */
bool rq_queue_ask(const rq_queue *queue, rq_call *call, int64_t *answer, rq_error *error);

/* Reads the large bodies of the tasks with these uids, in their order; nil for one that is gone. */
bool rq_queue_fetch_bodies(const rq_queue *queue, const rq_args *uids, rq_reply *bodies, rq_error *error);

bool rq_queue_get_names(rq_store *store, rq_reply *names, rq_error *error);

#endif
