/* multi(), pipeline() and their ends. Both only hold commands back, so a transaction costs one round trip. */

#include "src/php/client/exchange.h"
#include "src/php/client/object.h"

static void begin(rq_client *client, zend_long mode, zval *return_value)
{
    if (!rq_session_has_server(&client->session) || !rq_session_is_free(&client->session)) {
        return;
    }
    if (mode == RQ_MODE_PIPELINE && client->in_multi) {
        zend_throw_error(NULL, "A pipeline cannot begin inside multi(): call exec() or discard() first");
        return;
    }
    if (mode == RQ_MODE_PIPELINE) {
        client->in_pipeline = true;
    } else if (!client->in_multi) {
        client->in_multi = true;
        rq_batch_add_verb(&client->session.batch, "MULTI", RQ_EFFECT_MULTI);
    }
    RETURN_OBJ_COPY(&client->std);
}

ZEND_METHOD(Rq_Client, multi)
{
    zend_long mode = RQ_MODE_MULTI;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|l", &mode) == FAILURE) {
        RETURN_THROWS();
    }
    if (mode != RQ_MODE_MULTI && mode != RQ_MODE_PIPELINE) {
        zend_argument_value_error(1, "must be Client::MULTI or Client::PIPELINE");
        RETURN_THROWS();
    }
    begin(RQ_THIS(rq_client), mode, return_value);
}

ZEND_METHOD(Rq_Client, pipeline)
{
    ZEND_PARSE_PARAMETERS_NONE();
    begin(RQ_THIS(rq_client), RQ_MODE_PIPELINE, return_value);
}

ZEND_METHOD(Rq_Client, exec)
{
    rq_client *client = RQ_THIS(rq_client);
    bool is_pipeline = client->in_pipeline;

    ZEND_PARSE_PARAMETERS_NONE();
    if (!client->in_multi && !is_pipeline) {
        php_error_docref(NULL, E_WARNING, "There is no multi() or pipeline() to end");
        RETURN_FALSE;
    }
    if (client->in_multi) {
        client->in_multi = false;
        rq_batch_add_verb(&client->session.batch, "EXEC", RQ_EFFECT_EXEC);
        if (is_pipeline) {
            RETURN_OBJ_COPY(&client->std);
        }
    }
    client->in_pipeline = false;
    rq_exchange_run(&client->session, is_pipeline, return_value);
}

ZEND_METHOD(Rq_Client, discard)
{
    rq_client *client = RQ_THIS(rq_client);
    rq_session *session = &client->session;

    ZEND_PARSE_PARAMETERS_NONE();
    if (!client->in_multi && !client->in_pipeline) {
        RETURN_FALSE;
    }
    bool ends_watch = (client->in_multi || session->batch.has_transaction) && session->watch != RQ_WATCH_NONE;
    client->in_multi = client->in_pipeline = false;
    rq_batch_clear(&session->batch);
    if (!ends_watch) {
        RETURN_TRUE;
    }
    rq_batch_add_verb(&session->batch, "UNWATCH", RQ_EFFECT_UNWATCH);
    rq_exchange_run(session, false, return_value);
}

ZEND_METHOD(Rq_Client, getMode)
{
    const rq_client *client = RQ_THIS(rq_client);

    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_LONG(client->in_pipeline ? RQ_MODE_PIPELINE : client->in_multi ? RQ_MODE_MULTI : RQ_MODE_ATOMIC);
}
