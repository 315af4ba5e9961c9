#ifndef RQ_BACKEND_H
#define RQ_BACKEND_H

#include "src/base/args.h"
#include "src/base/error.h"
#include "src/base/reply.h"
#include "src/base/url.h"

/* One of the scripts in src/store/lua, with what it includes. */
typedef struct {
    int index; /* from 0 and below RQ_SCRIPT_LIMIT, so that a backend can keep something for each */
    const char *name;
    const char *sha1; /* 40 hexadecimal digits */
    rq_bytes source;
} rq_script;

enum { RQ_SCRIPT_LIMIT = 64 };

typedef struct {
    const rq_script *script;
    rq_args args;        /* KEYS, then ARGV */
    size_t key_count;    /* at least 1; the first key routes the call */
    bool durable;        /* it stores something new: wait for the replicas that the URL asks for, or for the disk */
    const char *command; /* or NULL: one that does the same with the same arguments, faster, for a store that has it */
    bool read_only;      /* it writes nothing */
} rq_call;

/* A wait for markers: sorted sets that a script gives one member when there is something to look at. */
typedef struct {
    const rq_args *markers; /* their keys, at least one, in any slots */
    int64_t until_ns;       /* on rq_clock_ns(), kept to the millisecond; if it has passed, look and return */
    int cancel_fd;          /* ends the wait when it is readable, and is left unread; or -1 */
    bool *taken;            /* one for each marker; the backend sets those that it took and leaves the rest */
} rq_wait;

/* One thread's way to one store. A backend's own struct begins with this. */
typedef struct {
    const struct rq_backend *backend;
    bool hasty; /* the caller has other work: rather fail than wait for a server that is slow to connect, or down */
} rq_link;

/*
 * All that differs between stores. The rules of queues and locks are in the scripts, never here.
 *
 * A link connects on first use, and again after a failure or a fork. It never sends a request twice unless the store
 * said that it did not run it. Each `reply` is started by the backend. An error reply is RQ_ERROR_SERVER.
 */
typedef struct rq_backend {
    /*
     * Does no I/O. `url` outlives the link. `sibling` is NULL, or the PHP thread's link when this one is the keeper's,
     * and then outlives it too. The caller owns the result and gives it to close().
     */
    rq_link *(*open)(const rq_url *url, rq_link *sibling, rq_error *error);
    void (*close)(rq_link *link);

    /* Runs a script atomically, after all that send() was given. */
    bool (*run)(rq_link *link, const rq_call *call, rq_reply *reply, rq_error *error);

    /* Hands a small call over, so that it takes effect even if the process is killed next. Failure is silent. */
    void (*send)(rq_link *link, const rq_call *call);

    /* HMGET, outside any script: `args` is a key and its fields. */
    bool (*fetch)(rq_link *link, const rq_args *args, rq_reply *reply, rq_error *error);

    /* The set of queue names, which no script can reach because it is in a slot of its own. */
    bool (*add_name)(rq_link *link, rq_bytes key, rq_bytes name, bool durable, rq_error *error);
    bool (*get_names)(rq_link *link, rq_bytes key, rq_reply *reply, rq_error *error);

    /*
     * Blocks until it can take a marker, which no other waiter then gets, or until the time, the descriptor or a
     * signal ends it. It takes none after it has returned.
     */
    bool (*wait)(rq_link *link, const rq_wait *wait, rq_error *error);
} rq_backend;

#endif
