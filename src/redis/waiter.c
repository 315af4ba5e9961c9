#include "src/redis/waiter.h"

#include <inttypes.h>
#include <stdio.h>

#include "src/base/id.h"
#include "src/base/memory.h"
#include "src/redis/login.h"
#include "src/redis/refusal.h"

/* For a process that dies between writing its own key and removing it. */
static const char OWN_KEY_LIFE_MS[] = "10000";

/* A Cluster refuses to block while a slot moves, so then the caller polls, at this pace. */
static const struct timespec POLL_PAUSE = {.tv_nsec = 20 * RQ_MILLISECOND_NS};

static bool covers(const rq_waiter *waiter, const rq_router *router, rq_bytes marker)
{
    return rq_router_slot(router, marker) == waiter->slot;
}

bool rq_waiter_block(rq_waiter *waiter, rq_router *router, const rq_node *node, const rq_wait *wait, rq_bytes marker,
                     int64_t span_ns, rq_error *error)
{
    rq_connection *connection = &waiter->connection;
    rq_id id = rq_id_next();
    size_t count = 0;
    char seconds[32];

    connection->lookout = rq_router_lookout(router);
    if (!rq_connection_is_idle(connection) && !rq_login_at(connection, router->url, &node->address, error)) {
        rq_router_doubt(router);
        return false;
    }
    waiter->slot = rq_router_slot(router, marker);
    waiter->own_key.size = 0;
    rq_buffer_append(&waiter->own_key, marker);
    rq_buffer_append(&waiter->own_key, rq_id_bytes(&id));
    for (size_t i = 0; i < rq_args_count(wait->markers); i++) {
        count += covers(waiter, router, rq_args_at(wait->markers, i));
    }

    rq_buffer *output = rq_connection_begin(connection, count + 3);
    rq_command_add(output, rq_bytes_of("BZPOPMIN"));
    for (size_t i = 0; i < rq_args_count(wait->markers); i++) {
        if (covers(waiter, router, rq_args_at(wait->markers, i))) {
            rq_command_add(output, rq_args_at(wait->markers, i));
        }
    }
    rq_command_add(output, rq_buffer_bytes(&waiter->own_key));
    (void)snprintf(seconds, sizeof seconds, "%" PRId64 ".%03d", span_ns / RQ_SECOND_NS,
                   (int)(span_ns % RQ_SECOND_NS / RQ_MILLISECOND_NS));
    rq_command_add(output, rq_bytes_of(seconds));
    connection->harmless = true;
    waiter->blocked = rq_connection_flush(connection, error);
    return waiter->blocked;
}

/* The node that it waits at, if that still has its slot and can be written to. */
static rq_node *find_node(const rq_waiter *waiter, rq_router *router)
{
    rq_error ignored;
    rq_node *node = rq_router_find(router, rq_buffer_bytes(&waiter->own_key), &ignored);

    return node && strcmp(node->connection.peer, waiter->connection.peer) == 0 ? node : NULL;
}

static void queue_on_own_key(const rq_waiter *waiter, rq_node *node, size_t count, const char *const *words)
{
    rq_buffer *output = rq_connection_begin(&node->connection, count + 1);

    rq_command_add(output, rq_bytes_of(words[0]));
    rq_command_add(output, rq_buffer_bytes(&waiter->own_key));
    for (size_t i = 1; i < count; i++) {
        rq_command_add(output, rq_bytes_of(words[i]));
    }
}

void rq_waiter_recall(rq_waiter *waiter, rq_router *router)
{
    rq_node *node = find_node(waiter, router);
    rq_error ignored;

    if (node && rq_node_prepare(node, router->url, &ignored)) {
        queue_on_own_key(waiter, node, 3, (const char *[]){"ZADD", "0", "1"});
        queue_on_own_key(waiter, node, 2, (const char *[]){"PEXPIRE", OWN_KEY_LIFE_MS});
        if (rq_connection_flush(&node->connection, &ignored)) {
            return;
        }
    }
    rq_connection_close(&waiter->connection);
}

void rq_waiter_abandon(rq_waiter *waiter, const rq_router *router, const rq_wait *wait)
{
    rq_connection_close(&waiter->connection);
    waiter->blocked = false;
    for (size_t i = 0; i < rq_args_count(wait->markers); i++) {
        wait->taken[i] |= covers(waiter, router, rq_args_at(wait->markers, i));
    }
}

static bool meet_refusal(rq_waiter *waiter, rq_router *router, const rq_wait *wait, rq_error *error)
{
    rq_refusal refusal = rq_refusal_of(&waiter->connection);

    rq_refusal_explain(&waiter->connection, error);
    if (refusal < RQ_REFUSAL_MOVED || refusal > RQ_REFUSAL_REPLACED || !rq_router_lookout(router)) {
        rq_connection_close(&waiter->connection);
        return false;
    }
    rq_waiter_abandon(waiter, router, wait);
    if (refusal == RQ_REFUSAL_MOVED || refusal == RQ_REFUSAL_REPLACED) {
        rq_router_doubt(router);
    }
    nanosleep(&POLL_PAUSE, NULL);
    return true;
}

static bool read_reply(rq_waiter *waiter, rq_router *router, const rq_wait *wait, rq_node *recaller, rq_error *error)
{
    rq_connection *connection = &waiter->connection;
    rq_reply reply = {0};
    bool answered = rq_connection_read(connection, rq_reply_start(&reply), rq_connection_deadline(connection), error);
    rq_bytes key = rq_reply_bytes(&reply);

    for (size_t i = 0; key.data && i < rq_args_count(wait->markers); i++) {
        wait->taken[i] |= rq_bytes_equal(key, rq_args_at(wait->markers, i));
    }
    if (recaller && (!key.data || !rq_bytes_equal(key, rq_buffer_bytes(&waiter->own_key)))) {
        queue_on_own_key(waiter, recaller, 1, (const char *[]){"DEL"});
        rq_connection_flush(&recaller->connection, &(rq_error){0});
    }
    rq_reply_free(&reply);
    return answered;
}

bool rq_waiter_collect(rq_waiter *waiter, rq_router *router, const rq_wait *wait, bool recalled, rq_error *error)
{
    rq_node *recaller = recalled && rq_connection_is_open(&waiter->connection) ? find_node(waiter, router) : NULL;
    bool sound = true;

    waiter->blocked = false;
    if (recaller) {
        bool refused = false; /* as at maxmemory; an earlier waiter may have read the refusal that concerns this one */

        recaller->connection.harmless = true;
        sound = rq_node_catch_up(recaller, 0, &refused, error);
        recaller->connection.harmless = false;
        if (refused || !sound) {
            rq_connection_close(&recaller->connection);
        }
    }
    if (recalled && (!recaller || !rq_connection_is_open(&recaller->connection))) {
        rq_waiter_abandon(waiter, router, wait);
    } else if (!read_reply(waiter, router, wait, recaller, error)) {
        rq_waiter_abandon(waiter, router, wait);
        sound = false;
    } else if (rq_refusal_of(&waiter->connection) != RQ_REFUSAL_NONE) {
        return meet_refusal(waiter, router, wait, error);
    }
    if (!sound) {
        rq_router_doubt(router);
    }
    return sound;
}

void rq_waiter_free(rq_waiter *waiter)
{
    rq_connection_close(&waiter->connection);
    rq_buffer_free(&waiter->own_key);
    free(waiter);
}
