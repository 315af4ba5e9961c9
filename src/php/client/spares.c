#include "src/php/client/spares.h"

#include "src/base/memory.h"

static int resource_type;

void rq_spare_destroy(rq_connection *connection)
{
    rq_connection_close(connection);
    free(connection);
}

static rq_connection *pop(rq_buffer *spares)
{
    rq_connection *connection = NULL;

    if (spares->size > 0) {
        spares->size -= sizeof(void *);
        memcpy((void *)&connection, spares->data + spares->size, sizeof(void *));
    }
    return connection;
}

static void destroy_all(zend_resource *resource)
{
    for (rq_connection *connection; (connection = pop(resource->ptr));) {
        rq_spare_destroy(connection);
    }
    rq_buffer_free(resource->ptr);
    free(resource->ptr);
}

void rq_spare_register(void)
{
    resource_type =
        zend_register_list_destructors_ex(NULL, destroy_all, "rq connections", EG(current_module)->module_number);
}

/* The stack of pointers for one URL and id. It takes no request memory, of which there may be none left. */
static rq_buffer *find(const zend_string *url, const zend_string *id)
{
    rq_buffer key = {0};

    rq_buffer_append(&key, rq_bytes_of("rq:"));
    rq_buffer_append_integer(&key, (int64_t)ZSTR_LEN(id));
    rq_buffer_append(&key, rq_bytes_of(":"));
    rq_buffer_append(&key, rq_bytes_of_string(id));
    rq_buffer_append(&key, rq_bytes_of_string(url));

    zend_resource *resource = zend_hash_str_find_ptr(&EG(persistent_list), key.data, key.size);
    if (!resource) {
        resource =
            zend_register_persistent_resource(key.data, key.size, rq_memory_zeroed(sizeof(rq_buffer)), resource_type);
    }
    rq_buffer_free(&key);
    return resource->ptr;
}

/* The replies are left for the next user to read, so that neither request waits for a round trip. */
static bool send_reset(rq_connection *connection, const zend_string *url_text)
{
    rq_url url;
    rq_error error;

    if (!rq_url_parse(&url, rq_bytes_of_string(url_text), &error)) {
        return false;
    }
    rq_connection_queue_words(connection, 1, (const char *[]){"RESET"});
    if (url.user || url.password) {
        const char *words[] = {"AUTH", url.user ? url.user : "default", url.password ? url.password : ""};
        rq_connection_queue_words(connection, RQ_COUNT(words), words);
    }
    if (url.database != 0) {
        rq_buffer *select = rq_connection_begin(connection, 2);
        rq_command_add(select, rq_bytes_of("SELECT"));
        rq_command_add_integer(select, url.database);
    }
    rq_url_free(&url);
    return rq_connection_flush(connection, &error);
}

rq_connection *rq_spare_take(const zend_string *url, const zend_string *id)
{
    rq_connection *connection = pop(find(url, id));
    rq_error error;

    while (connection && rq_connection_is_open(connection) && connection->awaited > 0) {
        if (!rq_connection_read(connection, NULL, rq_connection_deadline(connection), &error) ||
            connection->reader.refusal[0]) {
            rq_connection_close(connection);
        }
        connection->answered_ns = 0; /* these replies are old, and no sign that the server is still there */
    }
    return connection;
}

void rq_spare_keep(rq_connection *connection, const zend_string *url, const zend_string *id, bool dirty)
{
    if (rq_connection_is_idle(connection) && (!dirty || send_reset(connection, url))) {
        rq_buffer_append(find(url, id), (rq_bytes){(const char *)&connection, sizeof(void *)});
    } else {
        rq_spare_destroy(connection);
    }
}
