#ifndef RQ_SINK_H
#define RQ_SINK_H

#include "src/base/bytes.h"

typedef enum {
    RQ_VALUE_NIL,
    RQ_VALUE_INTEGER,
    RQ_VALUE_STRING,
    RQ_VALUE_STATUS,
    RQ_VALUE_ERROR,
    RQ_VALUE_ARRAY,
} rq_value_type;

typedef struct {
    rq_value_type type;
    int depth;      /* how many arrays it is inside */
    int64_t number; /* an integer, or the length that an array claims */
    rq_bytes text;  /* a string, a status or an error; borrowed for the call */
} rq_value;

/* What a reply is built into. It gets each value in order, an array before its elements. Its owner embeds it. */
typedef struct rq_sink {
    void (*accept)(struct rq_sink *sink, const rq_value *value);

    /* May be NULL. Stands in for accept() when the whole reply is a long string, and returns where to write it. */
    char *(*reserve)(struct rq_sink *sink, size_t size);
} rq_sink;

#endif
