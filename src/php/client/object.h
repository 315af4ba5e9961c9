#ifndef RQ_CLIENT_OBJECT_H
#define RQ_CLIENT_OBJECT_H

#include "src/php/client/session.h"

/* The values of Client's constants are phpredis's, so that either class's may be used. */
enum { RQ_MODE_ATOMIC, RQ_MODE_MULTI, RQ_MODE_PIPELINE };

typedef struct {
    rq_session session;
    bool in_multi, in_pipeline;
    zend_string *prefix; /* or NULL */
    bool scan_retry, scan_prefix;

    rq_connection *listener; /* while subscribe() runs */
    zval callbacks;          /* then, an array by kind and channel */
    zend_object std;
} rq_client;

/* Ends the loop of a subscribe() that is running, once it gets control back. */
void rq_subscription_stop(rq_client *client);
void rq_subscription_free(rq_client *client);

#endif
