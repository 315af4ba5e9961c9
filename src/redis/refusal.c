#include "src/redis/refusal.h"

#include "src/base/memory.h"

typedef struct {
    const char *start;
    rq_refusal kind;
    const char *meaning;
} known_refusal;

static const known_refusal KNOWN[] = {
    {"NOSCRIPT", RQ_REFUSAL_NO_SCRIPT, "does not keep scripts"},
    {"MOVED ", RQ_REFUSAL_MOVED, "sent the request on to another Cluster node"},
    {"ASK ", RQ_REFUSAL_ASK, "is moving this slot to another Cluster node"},
    {"TRYAGAIN", RQ_REFUSAL_MOVING, "is still moving this slot between Cluster nodes"},
    {"CLUSTERDOWN", RQ_REFUSAL_REPLACED, "is in a Cluster that is down"},
    {"READONLY", RQ_REFUSAL_REPLACED, "is a replica, and rq needs the primary"},
    {"MASTERDOWN", RQ_REFUSAL_REPLACED, "is a replica, and rq needs the primary"},
    {"UNBLOCKED", RQ_REFUSAL_REPLACED, "is no longer the primary"},
    {"LOADING", RQ_REFUSAL_NOT_READY, "is still starting"},
    {"BUSY ", RQ_REFUSAL_NOT_READY, "is busy"},
    {"NOREPLICAS", RQ_REFUSAL_NOT_READY, "has fewer replicas than min-replicas-to-write"},
    {"ERR max number of clients", RQ_REFUSAL_NOT_READY, "is at maxclients"},
    {"NOAUTH", RQ_REFUSAL_LOGIN, "needs a password, and the URL has none"},
    {"WRONGPASS", RQ_REFUSAL_LOGIN, "refused the user name or the password"},
    {"DENIED", RQ_REFUSAL_LOGIN, "is in protected mode"},
    {"OOM", RQ_REFUSAL_OTHER, "is at its maxmemory and takes nothing new until some is freed"},
    {"NOPERM", RQ_REFUSAL_OTHER, "does not let this ACL user do what rq needs"},
    {"ERR The user executing the script", RQ_REFUSAL_OTHER, "does not let this ACL user do what rq needs"},
    {"", RQ_REFUSAL_OTHER, "refused the request"},
};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Redis 6.2 wraps an error that a script met: "ERR Error running script (…): @user_script:1: … -OOM command …". */
static const char *unwrap(const char *text)
{
    const char *inner = starts_with(text, "ERR Error running script") ? strstr(text, ": -") : NULL;

    return inner ? inner + strlen(": -") : text;
}

static const known_refusal *look_up(const char *text)
{
    const known_refusal *known = KNOWN;

    while (!starts_with(text, known->start)) {
        known++;
    }
    return known;
}

rq_refusal rq_refusal_of(const rq_connection *connection)
{
    const char *text = connection->reader.refusal;

    return text[0] ? look_up(unwrap(text))->kind : RQ_REFUSAL_NONE;
}

bool rq_refusal_explain(const rq_connection *connection, rq_error *error)
{
    const char *text = unwrap(connection->reader.refusal);
    const known_refusal *known = look_up(text);
    bool passes = known->kind >= RQ_REFUSAL_MOVED && known->kind <= RQ_REFUSAL_NOT_READY;

    rq_error_set(error, passes ? RQ_ERROR_CONNECTION : RQ_ERROR_SERVER, "Redis at %s %s: %s", connection->peer,
                 known->meaning, text);
    for (char *next = error->message; *next; next++) {
        if ((unsigned char)*next < ' ') { /* the server's words may end up on a terminal */
            *next = ' ';
        }
    }
    return false;
}

bool rq_refusal_need_cluster(const char *peer, bool tls, rq_error *error)
{
    return rq_error_set(error, RQ_ERROR_SERVER, "Redis at %s is a Cluster node: use redis%s+cluster://", peer,
                        tls ? "s" : "");
}
