#include "src/redis/fitness.h"

#include <stdio.h>

#include "src/base/memory.h"
#include "src/redis/login.h"
#include "src/redis/refusal.h"

enum { OLDEST_MAJOR = 6, OLDEST_MINOR = 2, MAX_VALUE_SIZE = 32 };

/* The value of one "name:value" line, or no bytes. */
static rq_bytes field(rq_bytes info, const char *name)
{
    char start[MAX_VALUE_SIZE];
    size_t size = (size_t)snprintf(start, sizeof start, "\n%s:", name);
    const char *line = info.size > 0 ? memmem(info.data, info.size, start, size) : NULL;
    rq_bytes value = {line ? line + size : "", 0};

    while (line && value.size < MAX_VALUE_SIZE && value.data + value.size < info.data + info.size &&
           value.data[value.size] > ' ') {
        value.size++;
    }
    return value;
}

static bool says(rq_bytes info, const char *name, const char *start)
{
    rq_bytes value = field(info, name);

    return value.size >= strlen(start) && memcmp(value.data, start, strlen(start)) == 0;
}

/* Valkey has a name of its own for the field. */
static bool has_mode(rq_bytes info, const char *mode)
{
    return says(info, "redis_mode", mode) || says(info, "server_mode", mode);
}

static bool is_too_old(rq_bytes version)
{
    int64_t major = rq_bytes_to_integer(version);
    bool has_minor = version.size > 2;

    return has_minor && (major < OLDEST_MAJOR ||
                         (major == OLDEST_MAJOR &&
                          rq_bytes_to_integer((rq_bytes){version.data + 2, version.size - 2}) < OLDEST_MINOR));
}

static bool judge_role(rq_bytes info, const char *peer, rq_error *error)
{
    return !says(info, "role", "slave") ||
           rq_error_set(error, RQ_ERROR_CONNECTION, "Redis at %s is a replica, and rq needs the primary", peer);
}

static bool judge_store(rq_bytes info, const rq_url *url, const char *peer, rq_error *error)
{
    rq_bytes version = field(info, "redis_version");
    rq_bytes policy = field(info, "maxmemory_policy");

    if (is_too_old(version)) {
        return rq_error_set(error, RQ_ERROR_SERVER, "Redis at %s is version %.*s, and rq needs %d.%d or later", peer,
                            RQ_BYTES_PRINT(version), OLDEST_MAJOR, OLDEST_MINOR);
    }
    if (has_mode(info, "sentinel")) {
        return rq_error_set(error, RQ_ERROR_SERVER, "%s is a sentinel: use redis+sentinel://%s/<service>", peer, peer);
    }
    if (url->kind != RQ_URL_CLUSTER && has_mode(info, "cluster")) {
        return rq_refusal_need_cluster(peer, url->tls, error);
    }
    if (!url->allow_eviction && rq_bytes_to_integer(field(info, "maxmemory")) > 0 &&
        says(info, "maxmemory_policy", "allkeys-")) {
        return rq_error_set(error, RQ_ERROR_SERVER,
                            "Redis at %s has maxmemory-policy %.*s, so it would silently drop tasks and locks when it "
                            "is full: set it to noeviction, or accept that with the URL option allow_eviction=1",
                            peer, RQ_BYTES_PRINT(policy));
    }
    return url->kind == RQ_URL_CLUSTER || judge_role(info, peer, error); /* a Cluster's replica names its primary */
}

/* `url` is NULL to check only the role. */
static bool check(rq_connection *connection, const rq_url *url, rq_error *error)
{
    rq_reply reply = {0};
    bool fit = rq_login_ask(connection, 1, (const char *[]){"INFO"}, rq_reply_start(&reply), error);

    if (fit) {
        rq_bytes info = rq_reply_bytes(&reply);
        fit = url ? judge_store(info, url, connection->peer, error) : judge_role(info, connection->peer, error);
    }
    if (!fit) {
        rq_connection_close(connection);
    }
    rq_reply_free(&reply);
    return fit;
}

bool rq_fitness_check_store(rq_connection *connection, const rq_url *url, rq_error *error)
{
    return check(connection, url, error);
}

bool rq_fitness_check_primary(rq_connection *connection, rq_error *error)
{
    return check(connection, NULL, error);
}
