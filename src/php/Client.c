/* The Client object and how it gets its server. Its other methods are in client/. */

#include "src/php/Client.h"

#include <Zend/zend_attributes.h>

#include "src/php/Client_arginfo.h"
#include "src/php/Exception.h"
#include "src/php/client/address.h"
#include "src/php/client/object.h"
#include "src/php/client/spares.h"

zend_class_entry *rq_client_class;
static zend_object_handlers handlers;

static zend_object *create(zend_class_entry *class)
{
    rq_client *client = zend_object_alloc(sizeof(rq_client), class);

    zend_object_std_init(&client->std, class);
    object_properties_init(&client->std, class);
    client->std.handlers = &handlers;
    return &client->std;
}

static void destroy(zend_object *object)
{
    rq_client *client = RQ_OBJECT(rq_client, object);

    rq_subscription_free(client);
    rq_session_free(&client->session);
    zend_tmp_string_release(client->prefix);
    zend_object_std_dtor(object);
}

static HashTable *get_gc(zend_object *object, zval **table, int *count)
{
    *table = &RQ_OBJECT(rq_client, object)->callbacks;
    *count = 1;
    return zend_std_get_properties(object);
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
    return rq_session_dump(&RQ_OBJECT(rq_client, object)->session, object, is_temporary);
}

zend_string *rq_client_get_url(zend_object *client)
{
    return rq_session_get_url(&RQ_OBJECT(rq_client, client)->session);
}

/* Takes over `url`, which is NULL if making it threw. */
static bool set_server(rq_client *client, zend_string *url, zend_string *persistent_id)
{
    bool is_set = url && rq_session_set_server(&client->session, url, persistent_id);

    zend_tmp_string_release(url);
    if (is_set) {
        client->in_multi = client->in_pipeline = false;
    }
    return is_set;
}

static void set_parameters(rq_client *client, HashTable *parameters)
{
    rq_address_extras extras = {0};
    zend_string *url = rq_address_from_parameters(parameters, &extras);
    zend_string *id = NULL;

    if (extras.persistent && Z_TYPE_P(extras.persistent) <= IS_STRING && zend_is_true(extras.persistent)) {
        id = Z_TYPE_P(extras.persistent) == IS_STRING ? Z_STR_P(extras.persistent) : ZSTR_EMPTY_ALLOC();
    }
    if (set_server(client, url, id) && extras.read_timeout) {
        rq_session_set_read_timeout(&client->session, zval_get_double(extras.read_timeout));
    }
}

ZEND_METHOD(Rq_Client, __construct)
{
    HashTable *parameters = NULL;
    zend_string *url = NULL;

    ZEND_PARSE_PARAMETERS_START(0, 1)
        Z_PARAM_OPTIONAL
        Z_PARAM_ARRAY_HT_OR_STR_OR_NULL(parameters, url)
    ZEND_PARSE_PARAMETERS_END();

    if (parameters) {
        set_parameters(RQ_THIS(rq_client), parameters);
    } else if (url) {
        set_server(RQ_THIS(rq_client), zend_string_copy(url), NULL);
    }
}

static void connect_now(INTERNAL_FUNCTION_PARAMETERS, bool is_persistent)
{
    rq_client *client = RQ_THIS(rq_client);
    zend_string *host;
    zend_string *id = NULL;
    zend_long port = 0;
    zend_long retry_interval;
    double timeout = 0;
    double read_timeout = 0;
    bool is_null; /* programs pass null for what they do not want to set */
    HashTable *context = NULL;
    rq_error error;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|l!d!S!l!d!h!", &host, &port, &is_null, &timeout, &is_null, &id,
                              &retry_interval, &is_null, &read_timeout, &is_null, &context) == FAILURE) {
        RETURN_THROWS();
    }
    id = !is_persistent ? NULL : id ? id : ZSTR_EMPTY_ALLOC();
    if (!set_server(client, rq_address_from_host(host, port, timeout, context), id)) {
        RETURN_THROWS();
    }
    rq_session_set_read_timeout(&client->session, read_timeout);
    if (!rq_session_connect(&client->session, &error)) {
        rq_exception_throw(&error);
        RETURN_THROWS();
    }
    RETURN_TRUE;
}

ZEND_METHOD(Rq_Client, connect)
{
    connect_now(execute_data, return_value, false);
}

ZEND_METHOD(Rq_Client, pconnect)
{
    connect_now(execute_data, return_value, true);
}

ZEND_METHOD(Rq_Client, close)
{
    rq_client *client = RQ_THIS(rq_client);

    ZEND_PARSE_PARAMETERS_NONE();
    rq_session_disconnect(&client->session);
    if (client->in_multi || client->in_pipeline) {
        client->in_multi = client->in_pipeline = false;
        rq_batch_clear(&client->session.batch);
    }
    rq_subscription_stop(client);
    RETURN_TRUE;
}

void rq_client_register(void)
{
    rq_client_class = register_class_Rq_Client();
    rq_client_class->create_object = create;
    handlers = std_object_handlers;
    handlers.offset = offsetof(rq_client, std);
    handlers.free_obj = destroy;
    handlers.clone_obj = NULL;
    handlers.get_gc = get_gc;
    handlers.get_debug_info = get_debug_info;
    handlers.compare = zend_objects_not_comparable;
    rq_spare_register();
}
