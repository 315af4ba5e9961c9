#ifndef RQ_REPLY_H
#define RQ_REPLY_H

#include "src/base/buffer.h"
#include "src/base/sink.h"

/*
 * A reply as one flat run of scalars, read from the front. Arrays leave no trace, so a script may nest its answer as
 * suits it. It owns its bytes. Reading past the end, or the wrong type, gives 0 or no bytes.
 */
typedef struct {
    rq_sink sink;
    rq_buffer items;
    rq_buffer bytes;
    size_t position;
} rq_reply;

/* Empties a zeroed or used reply and returns the sink that fills it. */
rq_sink *rq_reply_start(rq_reply *reply);
void rq_reply_free(rq_reply *reply);

/* How many values are still unread. */
size_t rq_reply_left(const rq_reply *reply);

/* The type of the next value; nil at the end. */
rq_value_type rq_reply_peek(const rq_reply *reply);

/* The next value, which may be an integer or its digits. */
int64_t rq_reply_integer(rq_reply *reply);

/* The same for a time or a span. Whatever a server sent, it is in a range that fits in nanoseconds. */
int64_t rq_reply_milliseconds(rq_reply *reply);

/* The next value, valid until the reply is started again or freed. `data` is NULL unless it was text. */
rq_bytes rq_reply_bytes(rq_reply *reply);

#endif
