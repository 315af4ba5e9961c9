#include "src/php/Client.h"

#include <Zend/zend_attributes.h>

#include "src/php/Client_arginfo.h"

typedef struct {
    zend_string *url;
    zend_object std;
} rq_client;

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
    zend_tmp_string_release(RQ_OBJECT(rq_client, object)->url);
    zend_object_std_dtor(object);
}

ZEND_METHOD(Rq_Client, __construct)
{
    zend_string *url = NULL;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|S!", &url) == SUCCESS && url) {
        zend_tmp_string_release(RQ_THIS(rq_client)->url);
        RQ_THIS(rq_client)->url = zend_string_copy(url);
    }
}

zend_string *rq_client_get_url(zend_object *client)
{
    zend_string *url = RQ_OBJECT(rq_client, client)->url;

    if (!url) {
        zend_throw_error(NULL, "This Rq\\Client has no server yet: give its constructor one, or call connect()");
        return NULL;
    }
    return zend_string_copy(url);
}

void rq_client_register(void)
{
    rq_client_class = register_class_Rq_Client();
    rq_client_class->create_object = create;
    handlers = std_object_handlers;
    handlers.offset = offsetof(rq_client, std);
    handlers.free_obj = destroy;
    handlers.clone_obj = NULL;
}
