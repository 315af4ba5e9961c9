#ifndef RQ_STORE_H
#define RQ_STORE_H

#include "src/base/backend.h"

/* The longest name of a queue, lock, deque, schedule or group, and the longest id or debounce key. */
enum { RQ_NAME_LIMIT = 1024 };

/* Where queues and locks are kept, as one thread reaches it. */
typedef struct {
    const rq_url *url;
    rq_link *link;
    rq_url own_url; /* zeroed in a sibling, which borrows the first's */
} rq_store;

/* Neither does any I/O. The caller owns the result, and closes a sibling before the store that it came from. */
rq_store *rq_store_open(rq_bytes url, rq_error *error);
rq_store *rq_store_open_sibling(rq_store *store, rq_error *error);
void rq_store_close(rq_store *store);

/* "prefix{escaped name}:", with which all keys of that name begin. The caller frees it. */
char *rq_store_base(const rq_store *store, rq_bytes name);

/* Adds the key `base` + `suffix`. */
void rq_store_add_key(rq_args *args, const char *base, const char *suffix);

/*
 * A call with its two keys: `base` + `suffix`, and one that never exists, so that a Cluster whose slot is on the move
 * refuses the script before it starts. The caller frees its `args`.
 */
rq_call rq_store_call(const rq_script *script, const char *base, const char *suffix);

bool rq_store_run(rq_store *store, const rq_call *call, rq_reply *reply, rq_error *error);

/* For a call that does no harm twice: one that went unanswered is sent once more. */
bool rq_store_run_repeatable(rq_store *store, const rq_call *call, rq_reply *reply, rq_error *error);

void rq_store_send(rq_store *store, const rq_call *call);
bool rq_store_wait(rq_store *store, const rq_wait *wait, rq_error *error);

/* A waiter can die with a marker, so no wait lasts longer than this before the waiter looks for itself. */
#define RQ_LONGEST_WAIT_NS INT64_C(1000000000)

#endif
