#ifndef RQ_NODE_H
#define RQ_NODE_H

#include "src/redis/connection.h"

/* One server, and the connection that runs a link's scripts on it. */
typedef struct rq_node {
    struct rq_node *next;
    rq_address address;
    rq_connection connection; /* between calls, all that it awaits are replies that nobody wants */
    uint64_t scripts;         /* a bit for each that ran here since the last refusal of any kind */
} rq_node;

/* The caller owns the result. */
rq_node *rq_node_create(const rq_address *address, rq_lookout *lookout);
void rq_node_free(rq_node *node);

/* Makes it ready for a command: drops the replies that have come, and connects unless the connection is sound. */
bool rq_node_prepare(rq_node *node, const rq_url *url, rq_error *error);

/* Waits for the awaited replies but the last `kept`, and drops them. Sets `*refused` if one was an error. */
bool rq_node_catch_up(rq_node *node, size_t kept, bool *refused, rq_error *error);

#endif
