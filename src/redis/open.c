#include "src/redis/connection.h"

#include "src/redis/fitness.h"
#include "src/redis/guide.h"
#include "src/redis/login.h"

static bool open_through_sentinels(rq_connection *connection, const rq_url *url, rq_error *error)
{
    int64_t deadline_ns = rq_clock_ns() + url->timeout_ns;
    rq_guide guide = {0};
    rq_address primary = {0};

    /* Each sentinel gets a say: one may still name the last primary. */
    for (size_t i = 0; i < url->address_count; i++) {
        if (!rq_guide_find_primary(&guide, url, RQ_GUIDE_SEARCH, &primary, error) ||
            (rq_login_at(connection, url, &primary, error) && rq_fitness_check_primary(connection, error)) ||
            error->code != RQ_ERROR_CONNECTION || rq_clock_ns() >= deadline_ns) {
            break;
        }
        rq_guide_move_on(&guide);
    }
    rq_guide_free(&guide);
    rq_address_free(&primary);
    return rq_connection_is_open(connection);
}

bool rq_connection_open(rq_connection *connection, const rq_url *url, rq_error *error)
{
    rq_connection_close(connection);
    switch (url->kind) {
    case RQ_URL_SENTINEL:
        return open_through_sentinels(connection, url, error);
    case RQ_URL_CLUSTER:
        return rq_error_set(error, RQ_ERROR_VALUE,
                            "A Cluster URL serves as a store but takes no plain commands: connect to one of its nodes");
    case RQ_URL_SQLITE:
        return rq_error_set(error, RQ_ERROR_VALUE, "A SQLite URL names no server to send commands to");
    default:
        return rq_login_at(connection, url, &url->addresses[0], error);
    }
}
