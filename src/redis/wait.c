#include "src/redis/wait.h"

#include <poll.h>

#include "src/base/memory.h"
#include "src/redis/request.h"

/*
 * The server's timer fires up to 100 ms late, so a short wait is ended by ours, with a recall. A long one is left to
 * the server's, set early: a recall is a write, and an idle worker should not fill logs and replicas with writes.
 */
#define LONG_WAIT_NS (500 * RQ_MILLISECOND_NS)
#define SERVER_LAG_NS (125 * RQ_MILLISECOND_NS)
#define SHORTEST_SPAN_NS (10 * RQ_MILLISECOND_NS)
#define LONGEST_SPAN_NS (60 * RQ_SECOND_NS)

static bool is_first_of_slot(const rq_router *router, const rq_args *markers, size_t index)
{
    int slot = rq_router_slot(router, rq_args_at(markers, index));

    for (size_t i = 0; i < index; i++) {
        if (rq_router_slot(router, rq_args_at(markers, i)) == slot) {
            return false;
        }
    }
    return true;
}

/* Takes what markers there are without blocking. Mostly there are none, and one EXISTS for each slot tells. */
static bool look(rq_router *router, const rq_wait *wait, rq_error *error)
{
    size_t count = rq_args_count(wait->markers);
    bool together = router->url->kind != RQ_URL_CLUSTER;
    int64_t left = (int64_t)count;
    rq_reply reply = {0};
    rq_args key = {0};
    bool sound =
        !together ||
        rq_redis_request_run(router, &(rq_redis_request){.command = "EXISTS", .args = wait->markers}, &reply, error);

    if (together) {
        left = rq_reply_integer(&reply);
    }
    for (size_t i = 0; sound && left > 0 && i < count; i++) {
        rq_args_truncate(&key, 0);
        rq_args_add(&key, rq_args_at(wait->markers, i));
        sound = rq_redis_request_run(router, &(rq_redis_request){.command = "ZPOPMIN", .args = &key}, &reply, error);
        if (sound && rq_reply_left(&reply) > 0) {
            wait->taken[i] = true;
            left--;
        }
    }
    rq_args_free(&key);
    rq_reply_free(&reply);
    return sound;
}

/* A free waiter that is connected to the node, or else one that is closed. */
static rq_waiter *choose(rq_waiters *waiters, const rq_node *node)
{
    rq_waiter *closed = NULL;

    for (rq_waiter *waiter = waiters->first; waiter; waiter = waiter->next) {
        if (!rq_connection_is_open(&waiter->connection)) {
            closed = waiter;
        } else if (!waiter->blocked && strcmp(waiter->connection.peer, node->connection.peer) == 0) {
            return waiter;
        }
    }
    if (!closed) {
        closed = rq_memory_zeroed(sizeof *closed);
        closed->next = waiters->first;
        waiters->first = closed;
    }
    return closed;
}

static bool block_all(rq_waiters *waiters, rq_router *router, const rq_wait *wait, int64_t left_ns, rq_error *error)
{
    int64_t span_ns = left_ns >= LONG_WAIT_NS ? left_ns - SERVER_LAG_NS : left_ns + SHORTEST_SPAN_NS;

    for (size_t i = 0; i < rq_args_count(wait->markers); i++) {
        rq_bytes marker = rq_args_at(wait->markers, i);

        if (!is_first_of_slot(router, wait->markers, i)) {
            continue;
        }
        rq_node *node = rq_router_find(router, marker, error);
        if (node && !rq_connection_is_open(&node->connection) && !rq_node_prepare(node, router->url, error)) {
            rq_router_doubt(router);
            return false;
        }
        if (!node || !rq_waiter_block(choose(waiters, node), router, node, wait, marker,
                                      RQ_MIN(span_ns, LONGEST_SPAN_NS), error)) {
            return false;
        }
    }
    return true;
}

/* Sleeps until `until_ns`, and returns false if nothing happened before. */
static bool sleep_on_sockets(rq_waiters *waiters, int cancel_fd, int64_t until_ns)
{
    rq_buffer *watched = &waiters->watched;
    int64_t left_ns = until_ns - rq_clock_ns();
    struct timespec left = rq_clock_timespec(RQ_MAX(left_ns, 0));

    watched->size = 0;
    *(struct pollfd *)rq_buffer_extend(watched, sizeof(struct pollfd)) = (struct pollfd){cancel_fd, POLLIN, 0};
    for (const rq_waiter *waiter = waiters->first; waiter; waiter = waiter->next) {
        if (waiter->blocked) {
            *(struct pollfd *)rq_buffer_extend(watched, sizeof(struct pollfd)) =
                (struct pollfd){waiter->connection.stream.socket.fd, POLLIN, 0};
        }
    }
    return ppoll((struct pollfd *)(void *)watched->data, watched->size / sizeof(struct pollfd), &left, NULL) != 0;
}

static void sleep_until_woken(rq_waiters *waiters, rq_router *router, const rq_wait *wait)
{
    rq_waiter *waiter = waiters->first;

    while (!waiter->blocked) {
        waiter = waiter->next;
    }
    /* A replaced primary never wakes its waiters, unless it is in a Cluster. */
    while (router->url->kind == RQ_URL_SENTINEL && wait->until_ns - rq_clock_ns() > RQ_LOOKOUT_INTERVAL_NS) {
        if (sleep_on_sockets(waiters, wait->cancel_fd, rq_clock_ns() + RQ_LOOKOUT_INTERVAL_NS) ||
            router->lookout.sees_replaced(&router->lookout, waiter->connection.peer)) {
            return;
        }
    }
    sleep_on_sockets(waiters, wait->cancel_fd, wait->until_ns);
}

/* Collects the waiters that have an answer, and recalls the rest. One broken connection is only a reason to poll. */
static bool collect_ready(rq_waiters *waiters, rq_router *router, const rq_wait *wait, rq_error *error)
{
    bool broke_before = waiters->broke;
    bool sound = true;

    waiters->broke = false;
    for (rq_waiter *waiter = waiters->first; waiter; waiter = waiter->next) {
        if (!waiter->blocked) {
            continue;
        }
        rq_io result = rq_connection_await(&waiter->connection, 0, error);
        if (result == RQ_IO_DONE) {
            sound &= rq_waiter_collect(waiter, router, wait, false, error);
        } else if (result == RQ_IO_FAILED) {
            rq_waiter_abandon(waiter, router, wait);
            waiters->broke = true;
            sound &= !broke_before;
        } else {
            rq_waiter_recall(waiter, router);
        }
    }
    return sound;
}

bool rq_waiters_wait(rq_waiters *waiters, rq_router *router, const rq_wait *wait, rq_error *error)
{
    int64_t left_ns = wait->until_ns - rq_clock_ns();

    if (left_ns <= 0) {
        return look(router, wait, error);
    }
    bool sound = block_all(waiters, router, wait, left_ns, error);
    if (sound) {
        sleep_until_woken(waiters, router, wait);
        sound = collect_ready(waiters, router, wait, error);
    }
    for (rq_waiter *waiter = waiters->first; waiter; waiter = waiter->next) {
        if (waiter->blocked && sound) {
            sound = rq_waiter_collect(waiter, router, wait, true, error);
        } else if (waiter->blocked) {
            rq_waiter_abandon(waiter, router, wait);
        }
    }
    return sound;
}

void rq_waiters_free(rq_waiters *waiters)
{
    while (waiters->first) {
        rq_waiter *waiter = waiters->first;
        waiters->first = waiter->next;
        rq_waiter_free(waiter);
    }
    rq_buffer_free(&waiters->watched);
}
