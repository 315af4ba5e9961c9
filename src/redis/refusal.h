#ifndef RQ_REFUSAL_H
#define RQ_REFUSAL_H

#include "src/redis/connection.h"

/* What an error reply means. With any but the last, the request had no effect. */
typedef enum {
    RQ_REFUSAL_NONE,
    RQ_REFUSAL_NO_SCRIPT,
    RQ_REFUSAL_MOVED,
    RQ_REFUSAL_ASK,
    RQ_REFUSAL_MOVING,    /* the slot is between two nodes */
    RQ_REFUSAL_REPLACED,  /* this is not the primary, or not now */
    RQ_REFUSAL_NOT_READY, /* it passes by itself */
    RQ_REFUSAL_LOGIN,
    RQ_REFUSAL_OTHER,
} rq_refusal;

/* Of the last reply. */
rq_refusal rq_refusal_of(const rq_connection *connection);

/* Makes an error of the last reply, and returns false. */
bool rq_refusal_explain(const rq_connection *connection, rq_error *error);

/* For a URL of one server that leads to a Cluster. Returns false. */
bool rq_refusal_need_cluster(const char *peer, bool tls, rq_error *error);

#endif
