#ifndef RQ_URL_H
#define RQ_URL_H

#include "src/base/bytes.h"
#include "src/base/error.h"

typedef enum {
    RQ_URL_REDIS, /* one server, by TCP or a unix socket */
    RQ_URL_SENTINEL,
    RQ_URL_CLUSTER,
    RQ_URL_SQLITE,
    RQ_URL_SSDB,
} rq_url_kind;

typedef struct {
    char *host; /* a name, an IP address without brackets, or the path of a unix socket */
    int port;   /* 0 for a unix socket */
} rq_address;

/* A store's URL, decoded. It owns all it points to; what was not given is NULL or 0. Zeroed, it is safe to free. */
typedef struct {
    rq_url_kind kind;
    rq_address *addresses;
    size_t address_count;
    char *path;   /* of a SQLite file; NULL for sqlite::memory: */
    char *folder; /* the working folder, if it was needed to make `path`, `cafile`, `cert` or `key` absolute */
    char *user, *password;
    int database;
    char *prefix; /* never NULL */
    int64_t timeout_ns;
    bool allow_eviction;
    int replicas;
    bool tls;
    char *cafile, *cert, *key, *peer_name;
    char *service; /* the name under which the sentinels at `addresses` know the primary */
    char *sentinel_user, *sentinel_password;
    char *shown; /* the URL with *** for each password, for messages and dumps */
} rq_url;

/* Overwrites `url`, and leaves it zeroed if it fails. */
bool rq_url_parse(rq_url *url, rq_bytes text, rq_error *error);
void rq_url_free(rq_url *url);

/* getcwd(), unless replaced at start-up: in a thread-safe PHP each thread has a working folder of its own. */
extern char *(*rq_url_get_folder)(char *into, size_t size);

#endif
