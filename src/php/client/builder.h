#ifndef RQ_CLIENT_BUILDER_H
#define RQ_CLIENT_BUILDER_H

#include "src/php/client/session.h"

/* Builds replies straight into PHP values, and gathers the errors among them. */
typedef struct {
    rq_sink sink;
    rq_session *session;
    const rq_command *commands; /* the one that the reply answers or, for EXEC, those that its elements do */
    size_t queued;              /* for EXEC, how many those are; else 0 */
    int64_t sent_ns;            /* when the commands went */
    zval *result;
    bool nil; /* the last reply was */
    HashTable *open[RQ_READER_MAX_DEPTH + 1];

    size_t error_count;
    zend_string *first_error;
    zend_string *fatal_error; /* the first for which phpredis throws */
} rq_builder;

void rq_builder_init(rq_builder *builder, rq_session *session);

/* Reads one reply, not yet shaped. The caller owns `result`, which is undefined after a failure. */
bool rq_builder_read(rq_builder *builder, rq_connection *connection, int64_t deadline_ns, zval *result,
                     rq_error *error);

/* Throws or warns if there were errors, which may run any PHP. This or rq_builder_free() ends every builder. */
void rq_builder_report(rq_builder *builder);
void rq_builder_free(rq_builder *builder);

#endif
