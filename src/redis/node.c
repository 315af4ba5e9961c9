#include "src/redis/node.h"

#include "src/base/memory.h"
#include "src/redis/fitness.h"
#include "src/redis/login.h"

rq_node *rq_node_create(const rq_address *address, rq_lookout *lookout)
{
    rq_node *node = rq_memory_zeroed(sizeof *node);

    rq_address_set(&node->address, rq_bytes_of(address->host), address->port);
    node->connection.lookout = lookout;
    return node;
}

void rq_node_free(rq_node *node)
{
    rq_connection_close(&node->connection);
    rq_address_free(&node->address);
    free(node);
}

bool rq_node_catch_up(rq_node *node, size_t kept, bool *refused, rq_error *error)
{
    rq_connection *connection = &node->connection;

    while (connection->awaited > kept) {
        if (!rq_connection_read(connection, NULL, rq_connection_deadline(connection), error)) {
            return false;
        }
        if (connection->reader.refusal[0]) {
            node->scripts = 0;
            *refused = true;
        }
    }
    return true;
}

static bool is_sound(rq_node *node)
{
    rq_connection *connection = &node->connection;
    rq_error ignored;
    bool refused = false;

    while (connection->awaited > 0) {
        rq_io result = rq_connection_await(connection, 0, &ignored);

        if (result != RQ_IO_DONE) {
            return result != RQ_IO_FAILED;
        }
        rq_node_catch_up(node, connection->awaited - 1, &refused, &ignored);
        connection->answered_ns = 1; /* that reply may have lain there for long, with a hang-up behind it */
    }
    return rq_connection_is_idle(connection);
}

bool rq_node_prepare(rq_node *node, const rq_url *url, rq_error *error)
{
    if (is_sound(node)) {
        return true;
    }
    node->scripts = 0;
    return rq_login_at(&node->connection, url, &node->address, error) &&
           rq_fitness_check_store(&node->connection, url, error);
}
