#include "src/php/context.h"

#include "src/base/memory.h"
#include "src/php/Exception.h"

/* A program with a store for each tenant must not gather connections and threads without end. */
enum { MOST_UNUSED = 32 };

static void destroy(rq_context *context)
{
    rq_keeper_free(context->keeper);
    rq_store_close(context->store);
    if (context->key) {
        zend_string_release(context->key);
    }
    free(context);
}

static void put_first(rq_context *context)
{
    context->next = RQ_G(contexts);
    RQ_G(contexts) = context;
}

static rq_context *find(zend_string *key)
{
    for (rq_context **link = &RQ_G(contexts); *link; link = &(*link)->next) {
        rq_context *context = *link;
        if (zend_string_equals(context->key, key)) {
            *link = context->next;
            put_first(context);
            return context;
        }
    }
    return NULL;
}

static void drop_least_recent(void)
{
    int unused = 0;

    for (rq_context **link = &RQ_G(contexts); *link;) {
        rq_context *context = *link;
        if (context->users == 0 && ++unused > MOST_UNUSED) {
            *link = context->next;
            destroy(context);
        } else {
            link = &context->next;
        }
    }
}

/* What a store is shared under: its URL, with the working folder if the URL leans on that. NULL for a memory store. */
static zend_string *key_of(const rq_store *store, zend_string *url)
{
    const char *folder = store->url->folder ? store->url->folder : "";

    if (store->url->kind == RQ_URL_SQLITE && !store->url->path) {
        return NULL;
    }
    zend_string *key = zend_string_alloc(strlen(folder) + ZSTR_LEN(url), true);
    memcpy(stpcpy(ZSTR_VAL(key), folder), ZSTR_VAL(url), ZSTR_LEN(url) + 1);
    return key;
}

static rq_context *open_context(zend_string *url)
{
    rq_error error;
    rq_store *store = rq_store_open(rq_bytes_of_string(url), &error);

    if (!store) {
        rq_exception_throw(&error);
        return NULL;
    }
    rq_context *context = rq_memory_zeroed(sizeof *context);
    *context = (rq_context){.store = store, .keeper = rq_keeper_create(store), .key = key_of(store, url)};

    rq_context *known = context->key ? find(context->key) : NULL;
    if (known) {
        destroy(context);
        return known;
    }
    if (context->key) {
        drop_least_recent();
        put_first(context);
    }
    return context;
}

/* Checked each time, since the setting can differ between the requests that share a store. */
static bool is_allowed(const rq_url *url)
{
    rq_error error;

    if (url->kind != RQ_URL_SQLITE || !url->path || php_check_open_basedir_ex(url->path, false) == 0) {
        return true;
    }
    rq_error_set(&error, RQ_ERROR_VALUE, "The file store %s is outside open_basedir", url->path);
    rq_exception_throw(&error);
    return false;
}

rq_context *rq_context_acquire(zend_object *client, zend_string *url)
{
    url = client ? rq_client_get_url(client) : zend_string_copy(url);
    if (!url) {
        return NULL;
    }
    rq_context *context = find(url);
    if (!context) {
        context = open_context(url);
    }
    if (context) {
        context->users++;
    }
    if (context && !is_allowed(context->store->url)) {
        rq_context_release(context);
        context = NULL;
    }
    zend_string_release(url);
    return context;
}

void rq_context_release(rq_context *context)
{
    if (context && --context->users == 0 && !context->key) {
        destroy(context);
    }
}

void rq_context_end_request(void)
{
    for (rq_context *context = RQ_G(contexts); context; context = context->next) {
        rq_keeper_remove_all(context->keeper);
    }
}

void rq_context_free_all(rq_context *first)
{
    while (first) {
        rq_context *next = first->next;
        destroy(first);
        first = next;
    }
}
