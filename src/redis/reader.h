#ifndef RQ_READER_H
#define RQ_READER_H

#include "src/base/error.h"
#include "src/base/sink.h"

/* No reply nests deeper than this. */
enum { RQ_READER_MAX_DEPTH = 32 };

/* Turns a server's bytes into values. The only user of hiredis. Zeroed, it is ready. */
typedef struct {
    struct redisReader *parser;
    rq_bytes input;    /* borrowed; the caller sets it again once it is empty */
    rq_sink *sink;     /* of the reply being read */
    size_t weight;     /* about the memory that this reply has taken */
    char *room;        /* the sink's, for the rest of a long string */
    size_t missing;    /* of that string and its line end */
    const char *fault; /* why a callback gave up */
    char refusal[400]; /* the last reply if it was an error, else empty */
} rq_reader;

typedef enum {
    RQ_READER_DONE,   /* the sink has one whole reply */
    RQ_READER_HUNGRY, /* `input` is used up */
    RQ_READER_FAILED, /* it can only be freed */
} rq_reader_result;

/* A NULL sink discards the reply. A nil has the number -1 where it stands for an array, else 0. */
rq_reader_result rq_reader_next(rq_reader *reader, rq_sink *sink, rq_error *error);

/* True if it holds no part of a reply. */
bool rq_reader_is_empty(const rq_reader *reader);
void rq_reader_free(rq_reader *reader);

/* Of the hiredis that it was built against. */
const char *rq_reader_version(void);

#endif
