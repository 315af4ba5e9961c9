#include "src/store/store.h"

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include <stdio.h>

#include "src/base/memory.h"
#include "src/redis/backend.h"
#include "src/sqlite/backend.h"

static const rq_backend *backend_for(const rq_url *url, rq_error *error)
{
    switch (url->kind) {
    case RQ_URL_SQLITE:
#ifdef RQ_HAVE_SQLITE
        return &rq_sqlite_backend;
#else
        rq_error_set(
            error, RQ_ERROR_VALUE,
            "rq was built without its file store: install libsqlite3-dev and liblua5.1-0-dev, and build it again");
        return NULL;
#endif
    case RQ_URL_SSDB:
        rq_error_set(error, RQ_ERROR_VALUE, "SSDB runs no scripts, so %s can serve only Rq\\Ssdb", url->shown);
        return NULL;
    default:
        return &rq_redis_backend;
    }
}

/* Closes the store if it cannot be linked. */
static rq_store *link_store(rq_store *store, rq_link *sibling, rq_error *error)
{
    const rq_backend *backend = backend_for(store->url, error);

    store->link = backend ? backend->open(store->url, sibling, error) : NULL;
    if (!store->link) {
        rq_store_close(store);
        return NULL;
    }
    return store;
}

rq_store *rq_store_open(rq_bytes url, rq_error *error)
{
    rq_store *store = rq_memory_zeroed(sizeof *store);

    if (!rq_url_parse(&store->own_url, url, error)) {
        rq_store_close(store);
        return NULL;
    }
    store->url = &store->own_url;
    return link_store(store, NULL, error);
}

rq_store *rq_store_open_sibling(rq_store *store, rq_error *error)
{
    rq_store *sibling = rq_memory_zeroed(sizeof *sibling);

    sibling->url = store->url;
    return link_store(sibling, store->link, error);
}

void rq_store_close(rq_store *store)
{
    if (store->link) {
        store->link->backend->close(store->link);
    }
    rq_url_free(&store->own_url);
    free(store);
}

char *rq_store_base(const rq_store *store, rq_bytes name)
{
    char *base = rq_memory_zeroed(strlen(store->url->prefix) + 3 * name.size + sizeof "{}:");
    char *end = stpcpy(stpcpy(base, store->url->prefix), "{");

    for (size_t i = 0; i < name.size; i++) {
        unsigned char byte = (unsigned char)name.data[i];
        if (byte < ' ' || byte == '%' || byte == '{' || byte == '}') {
            end += snprintf(end, sizeof "%00", "%%%02X", byte);
        } else {
            *end++ = (char)byte;
        }
    }
    memcpy(end, "}:", sizeof "}:");
    return base;
}

void rq_store_add_key(rq_args *args, const char *base, const char *suffix)
{
    rq_buffer_append(&args->bytes, rq_bytes_of(base));
    rq_args_add_text(args, suffix);
}

rq_call rq_store_call(const rq_script *script, const char *base, const char *suffix)
{
    rq_call call = {.script = script, .key_count = 2};

    rq_store_add_key(&call.args, base, suffix);
    rq_store_add_key(&call.args, base, "absent");
    return call;
}

bool rq_store_run(rq_store *store, const rq_call *call, rq_reply *reply, rq_error *error)
{
    return store->link->backend->run(store->link, call, reply, error);
}

bool rq_store_run_repeatable(rq_store *store, const rq_call *call, rq_reply *reply, rq_error *error)
{
    if (rq_store_run(store, call, reply, error)) {
        return true;
    }
    if (error->code != RQ_ERROR_UNANSWERED) {
        return false;
    }
    rq_error second; /* the first error stands, since it says that the outcome is unknown */
    return rq_store_run(store, call, reply, &second);
}

void rq_store_send(rq_store *store, const rq_call *call)
{
    store->link->backend->send(store->link, call);
}

bool rq_store_wait(rq_store *store, const rq_wait *wait, rq_error *error)
{
    return store->link->backend->wait(store->link, wait, error);
}
