#ifndef RQ_FORK_H
#define RQ_FORK_H

#include <stdint.h>

/* Call once, before anything else here. */
void rq_fork_startup(void);

extern uint64_t rq_fork_count;

/* Never 0, and different in a forked child: what was made in another generation belongs to the parent. */
static inline uint64_t rq_fork_generation(void)
{
    return rq_fork_count + 1;
}

/*
 * The gate. A fork waits until no thread is between these calls, so put them around code whose locks a child must
 * not inherit half taken: getaddrinfo(), OpenSSL, SQLite. They nest. No PHP code may run between them.
 */
void rq_fork_hold(void);
void rq_fork_allow(void);

/* Something that has to act at a fork. Its owner embeds it, and unwatches before freeing it. */
typedef struct rq_fork_watcher {
    void (*before)(struct rq_fork_watcher *);   /* or NULL; in the parent, with the gate shut */
    void (*in_child)(struct rq_fork_watcher *); /* or NULL */
    struct rq_fork_watcher *next, **link;
} rq_fork_watcher;

/* Any thread may call these, but no watcher's callback. Each does nothing if it is so already. */
void rq_fork_watch(rq_fork_watcher *watcher);
void rq_fork_unwatch(rq_fork_watcher *watcher);

#endif
