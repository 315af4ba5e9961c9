#ifndef RQ_CONTEXT_H
#define RQ_CONTEXT_H

#include "src/lease/keeper.h"
#include "src/php/Client.h"

/* A store and its keeper, shared by all objects with the same URL and kept from one request to the next. */
typedef struct rq_context {
    rq_store *store;
    rq_keeper *keeper;

    zend_string *key; /* NULL in one that is not shared */
    uint32_t users;
    struct rq_context *next;
} rq_context;

/*
 * For a `Client|string $store` argument, parsed by Z_PARAM_OBJ_OF_CLASS_OR_STR(client, rq_client_class, url). NULL if
 * it threw. The caller gives the result to rq_context_release(), which takes NULL too.
 */
rq_context *rq_context_acquire(zend_object *client, zend_string *url);
void rq_context_release(rq_context *context);

/* Stops renewing whatever the request still held. */
void rq_context_end_request(void);

void rq_context_free_all(rq_context *first);

#endif
