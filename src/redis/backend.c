#include "src/redis/backend.h"

#include "src/base/memory.h"
#include "src/redis/request.h"
#include "src/redis/wait.h"

typedef struct {
    rq_link link;
    rq_router router;
    rq_waiters waiters;
    int64_t send_again_ns; /* after a failure, so that a silent server does not hold up each task for a timeout */
} redis_link;

static rq_router *router_of(rq_link *link)
{
    return &((redis_link *)link)->router;
}

static rq_link *open_link(const rq_url *url, rq_link *sibling, rq_error *error)
{
    redis_link *own = rq_memory_zeroed(sizeof *own);

    own->link.backend = &rq_redis_backend;
    rq_router_start(&own->router, url, &own->link, sibling ? router_of(sibling) : NULL);
    return &own->link;
}

static void close_link(rq_link *link)
{
    redis_link *own = (redis_link *)link;

    rq_waiters_free(&own->waiters);
    rq_router_free(&own->router);
    free(own);
}

static bool run(rq_link *link, const rq_call *call, rq_reply *reply, rq_error *error)
{
    rq_redis_request request = {.call = call, .args = &call->args, .durable = call->durable};

    if (!rq_redis_request_run(router_of(link), &request, reply, error)) {
        return false;
    }
    ((redis_link *)link)->send_again_ns = 0;
    return true;
}

/* Where the server may lack the script or the slot, or has fallen far behind, this awaits the reply after all. */
static void send_call(rq_link *link, const rq_call *call)
{
    redis_link *own = (redis_link *)link;
    rq_reply reply = {0};
    rq_error error;

    if (own->send_again_ns && rq_clock_ns() < own->send_again_ns) {
        return;
    }
    rq_node *node = rq_router_find(&own->router, rq_args_at(&call->args, 0), &error);
    if (!node || !rq_node_prepare(node, own->router.url, &error) ||
        (!rq_redis_request_send(node, call) && !run(link, call, &reply, &error))) {
        own->send_again_ns = rq_clock_ns() + own->router.url->timeout_ns;
    }
    rq_reply_free(&reply);
}

static bool fetch(rq_link *link, const rq_args *args, rq_reply *reply, rq_error *error)
{
    return rq_redis_request_run(router_of(link), &(rq_redis_request){.command = "HMGET", .args = args}, reply, error);
}

static bool add_name(rq_link *link, rq_bytes key, rq_bytes name, bool durable, rq_error *error)
{
    rq_args args = {0};
    rq_redis_request request = {.command = "SADD", .args = &args, .durable = durable};
    rq_reply reply = {0};

    rq_args_add(&args, key);
    rq_args_add(&args, name);
    bool added = rq_redis_request_run(router_of(link), &request, &reply, error);
    rq_args_free(&args);
    rq_reply_free(&reply);
    return added;
}

static bool get_names(rq_link *link, rq_bytes key, rq_reply *reply, rq_error *error)
{
    rq_args args = {0};
    rq_redis_request request = {.command = "SMEMBERS", .args = &args};

    rq_args_add(&args, key);
    bool read = rq_redis_request_run(router_of(link), &request, reply, error);
    rq_args_free(&args);
    return read;
}

static bool wait_for_markers(rq_link *link, const rq_wait *wait, rq_error *error)
{
    return rq_waiters_wait(&((redis_link *)link)->waiters, router_of(link), wait, error);
}

const rq_backend rq_redis_backend = {
    .open = open_link,
    .close = close_link,
    .run = run,
    .send = send_call,
    .fetch = fetch,
    .add_name = add_name,
    .get_names = get_names,
    .wait = wait_for_markers,
};
