#ifndef RQ_REDIS_REQUEST_H
#define RQ_REDIS_REQUEST_H

#include "src/base/backend.h"
#include "src/redis/router.h"

/* A script's call, or a plain command. Either way the first of `args` is a key, which routes it. */
typedef struct {
    const rq_call *call; /* or NULL */
    const char *command;
    const rq_args *args;
    bool durable; /* wait for the replicas that the URL asks for */
} rq_redis_request;

/* Runs it wherever its key is by now. It is sent again only after a server has said that it did not run it. */
bool rq_redis_request_run(rq_router *router, const rq_redis_request *request, rq_reply *reply, rq_error *error);

/* Writes a call without awaiting its reply. False if that might not run it, and then nothing was written. */
bool rq_redis_request_send(rq_node *node, const rq_call *call);

#endif
