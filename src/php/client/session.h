#ifndef RQ_CLIENT_SESSION_H
#define RQ_CLIENT_SESSION_H

#include "src/php/client/batch.h"
#include "src/php/module.h"
#include "src/redis/connection.h"

typedef enum {
    RQ_WATCH_NONE,
    RQ_WATCH_HELD,
    RQ_WATCH_LOST, /* its connection is gone, so the next transaction must not run */
} rq_watch;

/* A conversation with one server, which outlives any one connection. It owns all it points to. Zeroed, it is unset. */
typedef struct {
    zend_string *url_text;      /* as it was given; NULL until there is a server */
    rq_url url;                 /* with the login and the database as they are now */
    bool url_changed;           /* since `url_text` */
    zend_string *persistent_id; /* NULL unless the connection is to outlive the request */
    int64_t read_timeout_ns;    /* may be RQ_NEVER */
    bool literal_statuses, null_arrays;

    rq_connection *connection; /* or NULL */
    bool dirty;                /* the connection is not as `url_text` would open it */
    rq_watch watch;

    rq_batch batch;
    bool sent;        /* the batch is on its way; still set if a fatal error cut that short */
    bool interrupted; /* a signal handler is running while a reply is awaited */
    zend_string *last_error;
} rq_session;

/* Functions that return false or NULL have thrown. */

/* Takes a server, in place of any other, without connecting. `persistent_id` may be NULL. */
bool rq_session_set_server(rq_session *session, zend_string *url, zend_string *persistent_id);
bool rq_session_has_server(const rq_session *session);

/* A URL with the present login and database. The caller owns it. */
zend_string *rq_session_get_url(const rq_session *session);

/* As phpredis reads it: 0 is default_socket_timeout, and less is none. */
void rq_session_set_read_timeout(rq_session *session, double seconds);

/* The get_debug_info of an object that has a session: its properties, and the URL without passwords. */
HashTable *rq_session_dump(const rq_session *session, zend_object *object, int *is_temporary);

/* Whether commands may be added to the batch, or the server changed. */
bool rq_session_is_free(rq_session *session);

/* Makes sure of an idle connection. Does not throw. */
bool rq_session_connect(rq_session *session, rq_error *error);
void rq_session_disconnect(rq_session *session);

/* Notes what a command in the batch has done, now that the server accepted it. */
void rq_session_follow(rq_session *session, const rq_command *command);

void rq_session_free(rq_session *session);

#endif
