#include "src/redis/request.h"

#include <inttypes.h>

#include "src/base/memory.h"
#include "src/redis/refusal.h"

enum { SHA1_SIZE = 40, MAX_UNAWAITED = 256, TRIES_WITHOUT_PAUSE = 4 };

#define HASTY_TIMEOUT_NS (250 * RQ_MILLISECOND_NS)
#define FIRST_PAUSE_NS (2 * RQ_MILLISECOND_NS)
#define LONGEST_PAUSE_NS (100 * RQ_MILLISECOND_NS)

/* One request on its way. */
typedef struct {
    rq_router *router;
    const rq_redis_request *request;
    rq_reply *reply;
    rq_error *error;
    bool with_source;
    bool redirected;  /* by the last try, which earns another whatever the time */
    rq_address asked; /* where an ASK sent it, for the next try only */
} journey;

typedef enum {
    ARRIVED,
    FAILED,
    AGAIN, /* it had no effect, and the error says why */
} outcome;

static uint64_t script_bit(const rq_call *call)
{
    return UINT64_C(1) << call->script->index;
}

static void queue_command(rq_connection *connection, const char *command, const rq_args *args)
{
    rq_buffer *output = rq_connection_begin(connection, 1 + rq_args_count(args));

    rq_command_add(output, rq_bytes_of(command));
    rq_command_add_all(output, args);
}

static void queue_call(rq_connection *connection, const rq_call *call, bool with_source)
{
    if (call->command) {
        queue_command(connection, call->command, &call->args);
        return;
    }
    rq_buffer *output = rq_connection_begin(connection, 3 + rq_args_count(&call->args));
    rq_command_add(output, with_source ? rq_bytes_of("EVAL") : rq_bytes_of("EVALSHA"));
    rq_command_add(output, with_source ? call->script->source : (rq_bytes){call->script->sha1, SHA1_SIZE});
    rq_command_add_integer(output, (int64_t)call->key_count);
    rq_command_add_all(output, &call->args);
}

static bool wants_replicas(const journey *journey)
{
    return journey->request->durable && journey->router->url->replicas > 0;
}

static void queue(const journey *journey, rq_connection *connection)
{
    const rq_redis_request *request = journey->request;

    if (journey->asked.host) {
        rq_connection_queue_words(connection, 1, (const char *[]){"ASKING"});
    }
    if (request->call) {
        queue_call(connection, request->call, journey->with_source);
    } else {
        queue_command(connection, request->command, request->args);
    }
}

static bool exchange(const journey *journey, rq_node *node)
{
    rq_connection *connection = &node->connection;
    bool refused = false;

    queue(journey, connection);
    return rq_connection_flush(connection, journey->error) && rq_node_catch_up(node, 1, &refused, journey->error) &&
           rq_connection_read(connection, rq_reply_start(journey->reply), rq_connection_deadline(connection),
                              journey->error);
}

/* Not sent with the script: behind one that was refused, it would hold up the next try. */
static bool await_replicas(rq_connection *connection, int wanted, rq_error *error)
{
    int64_t deadline_ns = rq_connection_deadline(connection) + RQ_SECOND_NS;
    rq_buffer *output = rq_connection_begin(connection, 3);
    rq_reply reply = {0};

    rq_command_add(output, rq_bytes_of("WAIT"));
    rq_command_add_integer(output, wanted);
    rq_command_add_integer(output, connection->timeout_ns / RQ_MILLISECOND_NS);
    bool answered = rq_connection_flush(connection, error) &&
                    rq_connection_read(connection, rq_reply_start(&reply), deadline_ns, error);
    int64_t count = rq_reply_integer(&reply);

    rq_reply_free(&reply);
    if (!answered || count >= wanted) {
        return answered;
    }
    if (rq_refusal_of(connection) != RQ_REFUSAL_NONE) {
        rq_refusal_explain(connection, error);
    } else {
        rq_error_set(error, RQ_ERROR_UNANSWERED, "Only %" PRId64 " of the %d replicas of %s confirmed in time", count,
                     wanted, connection->peer);
    }
    return rq_error_set(error, RQ_ERROR_UNANSWERED,
                        "%s. The primary has the write, but a failover may lose it: the outcome is unknown",
                        error->message);
}

static outcome follow_redirect(journey *journey, const rq_node *node, bool for_good)
{
    rq_router *router = journey->router;

    if (router->url->kind != RQ_URL_CLUSTER) {
        rq_refusal_need_cluster(node->connection.peer, router->url->tls, journey->error);
        return FAILED;
    }
    if (!rq_slots_read_redirect(node->connection.reader.refusal, node->address.host, &journey->asked)) {
        return FAILED;
    }
    journey->redirected = true;
    if (for_good) {
        rq_slots_assign(&router->slots, rq_slots_hash(rq_args_at(journey->request->args, 0)), &journey->asked);
        rq_address_free(&journey->asked);
    }
    return AGAIN;
}

static outcome meet_refusal(journey *journey, rq_node *node)
{
    rq_refusal refusal = rq_refusal_of(&node->connection);
    bool had_source = journey->with_source;

    rq_refusal_explain(&node->connection, journey->error);
    node->scripts = 0;
    if (refusal == RQ_REFUSAL_NO_SCRIPT) {
        journey->with_source = true;
        return had_source ? FAILED : AGAIN;
    }
    rq_address_free(&journey->asked);
    switch (refusal) {
    case RQ_REFUSAL_MOVED:
    case RQ_REFUSAL_ASK:
        return follow_redirect(journey, node, refusal == RQ_REFUSAL_MOVED);
    case RQ_REFUSAL_MOVING:
        return AGAIN;
    case RQ_REFUSAL_REPLACED: /* even a plain URL's host name may lead to another server by now */
        rq_connection_close(&node->connection);
        rq_router_doubt(journey->router);
        return AGAIN;
    case RQ_REFUSAL_LOGIN:
        rq_connection_close(&node->connection);
        return FAILED;
    default:
        return FAILED;
    }
}

static bool prepare(const rq_router *router, rq_node *node, rq_error *error)
{
    if (!router->link->hasty) {
        return rq_node_prepare(node, router->url, error);
    }
    rq_url impatient = *router->url;

    impatient.timeout_ns = RQ_MIN(impatient.timeout_ns, HASTY_TIMEOUT_NS);
    bool prepared = rq_node_prepare(node, &impatient, error);
    node->connection.timeout_ns = router->url->timeout_ns;
    return prepared;
}

static outcome try_once(journey *journey)
{
    rq_router *router = journey->router;
    const rq_redis_request *request = journey->request;
    rq_node *node = journey->asked.host ? rq_router_node_at(router, &journey->asked)
                                        : rq_router_find(router, rq_args_at(request->args, 0), journey->error);

    if (!node) {
        return FAILED;
    }
    if (!prepare(router, node, journey->error)) {
        rq_router_doubt(router);
        rq_address_free(&journey->asked);
        return journey->error->code == RQ_ERROR_CONNECTION && rq_router_lookout(router) ? AGAIN : FAILED;
    }
    bool answered = exchange(journey, node);
    if (answered && rq_refusal_of(&node->connection) != RQ_REFUSAL_NONE) {
        return meet_refusal(journey, node);
    }
    if (!answered ||
        (wants_replicas(journey) && !await_replicas(&node->connection, router->url->replicas, journey->error))) {
        rq_router_doubt(router);
        return FAILED;
    }
    node->scripts |= request->call ? script_bit(request->call) : 0;
    return ARRIVED;
}

bool rq_redis_request_run(rq_router *router, const rq_redis_request *request, rq_reply *reply, rq_error *error)
{
    journey journey = {.router = router, .request = request, .reply = reply, .error = error};
    int64_t deadline_ns = rq_clock_ns() + (router->link->hasty ? 0 : router->url->timeout_ns);
    int64_t pause_ns = FIRST_PAUSE_NS;
    outcome result = try_once(&journey);

    for (int tries = 1; result == AGAIN; tries++) {
        if (tries >= TRIES_WITHOUT_PAUSE) {
            if (!rq_router_lookout(router)) {
                break;
            }
            struct timespec pause = rq_clock_timespec(pause_ns);
            nanosleep(&pause, NULL);
            pause_ns = RQ_MIN(2 * pause_ns, LONGEST_PAUSE_NS);
        }
        if (error->code == RQ_ERROR_CONNECTION && rq_clock_ns() >= deadline_ns &&
            (!journey.redirected || tries >= TRIES_WITHOUT_PAUSE)) {
            break;
        }
        journey.redirected = false;
        result = try_once(&journey);
    }
    rq_address_free(&journey.asked);
    return result == ARRIVED;
}

bool rq_redis_request_send(rq_node *node, const rq_call *call)
{
    rq_error ignored;

    if (!(node->scripts & script_bit(call)) || node->connection.awaited >= MAX_UNAWAITED) {
        return false;
    }
    queue_call(&node->connection, call, false);
    rq_connection_flush(&node->connection, &ignored);
    return true;
}
