#ifndef RQ_ROUTER_H
#define RQ_ROUTER_H

#include "src/base/backend.h"
#include "src/redis/guide.h"
#include "src/redis/node.h"

/* Knows which server has a key: the URL's, the one that the sentinels name, or the owner of its slot. */
typedef struct {
    rq_lookout lookout;
    const rq_url *url;
    const rq_link *link; /* that it routes for */
    rq_node *nodes;
    rq_guide guide;
    rq_address primary;   /* Sentinel */
    int64_t next_look_ns; /* Sentinel */
    rq_slots slots;       /* Cluster */
    bool sure;            /* nothing has put `primary` or `slots` in doubt */
} rq_router;

/* It must not move afterwards, and `url` and `link` outlive it. It copies what `sibling`, if any, has found out. */
void rq_router_start(rq_router *router, const rq_url *url, const rq_link *link, const rq_router *sibling);
void rq_router_free(rq_router *router);

/* The router owns each node, which may not be connected and is valid until the next rq_router_find(). */
rq_node *rq_router_find(rq_router *router, rq_bytes key, rq_error *error);
rq_node *rq_router_node_at(rq_router *router, const rq_address *address);

/* Keys with the same number can be in one command. */
int rq_router_slot(const rq_router *router, rq_bytes key);

/* A server failed or is not the primary, so the next rq_router_find() asks again. */
void rq_router_doubt(rq_router *router);

/* For a connection to watch over, or NULL if no server can take another's place. */
rq_lookout *rq_router_lookout(rq_router *router);

#endif
