#ifndef RQ_POOL_H
#define RQ_POOL_H

#include <stdint.h>

#include "src/base/error.h"
#include "src/worker/pool_child.h"

enum { RQ_POOL_LIMIT = 4096 };

typedef enum {
    RQ_POOL_NOTHING,  /* it has slept, and a signal may have come */
    RQ_POOL_IN_CHILD, /* this is a new child, which must not touch the pool again */
    RQ_POOL_DONE,
    RQ_POOL_NEWS,
    RQ_POOL_TROUBLE, /* news that someone should look into */
} rq_pool_step;

typedef struct {
    const char *name;
    pid_t pid;
    char message[160];
} rq_pool_event;

/* Keeps a number of children running. Its owner embeds it and sets the first three. A process runs one at a time. */
typedef struct {
    uint32_t size;
    int64_t grace_ns; /* or RQ_NEVER */
    bool restarts;    /* Queue::stopWorkers() replaces the children, where it would end the pool */

    struct rq_pool_place *places;
    _Atomic rq_stage *stages; /* one for each place, shared with the children */
    bool stopping;
    bool restart_asked;
    int signals_seen;
    int64_t kill_ns;
    int64_t crash_ns; /* when a child last ended that may have held tasks; or 0 */
} rq_pool;

bool rq_pool_open(rq_pool *pool, rq_error *error);

/* Does the next thing that is due, or sleeps. `event` is set for news and trouble. */
rq_pool_step rq_pool_advance(rq_pool *pool, rq_pool_event *event);

/* Starts no more children, asks those that run to finish, and kills them after the grace. */
void rq_pool_stop(rq_pool *pool);

/* Children that still run are asked to finish, and not waited for. */
void rq_pool_close(rq_pool *pool);

/* For a new child, in place of closing. */
void rq_pool_leave(rq_pool *pool);

#endif
