#ifndef RQ_KEEPER_H
#define RQ_KEEPER_H

#include <stdatomic.h>

#include "src/store/store.h"

/*
 * A thread with a link of its own to one store, which keeps what this process holds there alive whatever PHP is doing.
 * It starts on first need and sleeps while it has no duty. A forked child's keeper starts with none.
 */
typedef struct rq_keeper rq_keeper;

/* Something held. Its owner embeds it, and sets the two functions, one reference and the base. */
typedef struct rq_duty {
    /* Runs on the keeper's thread, so calls nothing of PHP's. Returns when it is next due, or RQ_NEVER. */
    int64_t (*tend)(struct rq_duty *duty, rq_store *store);
    /* Runs on whichever thread gives up the last reference. */
    void (*destroy)(struct rq_duty *duty);
    atomic_int references;
    const char *base; /* of its keys, which decides their slot; the owner's */

    /* The keeper's own. */
    rq_keeper *keeper;
    int64_t due_ns;
    struct rq_duty *next, **link;
} rq_duty;

/* `store` is the PHP thread's, and outlives the keeper. The caller owns the result. */
rq_keeper *rq_keeper_create(rq_store *store);
void rq_keeper_free(rq_keeper *keeper);

/* Takes a reference to the duty until it is removed. */
bool rq_keeper_add(rq_keeper *keeper, rq_duty *duty, int64_t due_ns, rq_error *error);

/* Never waits, so one last tend() may still be under way. Does nothing to a duty that is not kept. */
void rq_keeper_remove(rq_duty *duty);
void rq_keeper_remove_all(rq_keeper *keeper);

void rq_duty_release(rq_duty *duty);

/* How soon a duty tries again when the store did not answer: well inside the shortest grace that matters. */
#define RQ_KEEPER_RETRY_NS INT64_C(25000000)

#endif
