#ifndef RQ_CLIENT_BATCH_H
#define RQ_CLIENT_BATCH_H

#include "src/base/args.h"

/* What becomes of a reply on its way to PHP. In every shape a nil or an error is false, and a status is true. */
typedef enum {
    RQ_SHAPE_PLAIN,
    RQ_SHAPE_RAW, /* plain, but OPT_REPLY_LITERAL keeps the text of a status */
    RQ_SHAPE_BOOL,
    RQ_SHAPE_FLOAT,
    RQ_SHAPE_FLOATS,
    RQ_SHAPE_POPPED,        /* false when there was nothing to pop */
    RQ_SHAPE_POPPED_SCORES, /* the same, or [key, [member => score]] */
    RQ_SHAPE_MAP,
    RQ_SHAPE_SCORES,
    RQ_SHAPE_FIELDS, /* keyed by the arguments that follow the key */
    RQ_SHAPE_TYPE,
    RQ_SHAPE_INFO,
    RQ_SHAPE_CLIENT,
    RQ_SHAPE_CLIENTS,
} rq_shape;

/* What a command does to the connection that carries it. */
typedef enum {
    RQ_EFFECT_NONE,
    RQ_EFFECT_AUTH,
    RQ_EFFECT_SELECT,
    RQ_EFFECT_WATCH,
    RQ_EFFECT_UNWATCH,
    RQ_EFFECT_MULTI,
    RQ_EFFECT_EXEC,
    RQ_EFFECT_QUIT,
    RQ_EFFECT_OTHER, /* leaves something that the next user of a persistent connection must not meet */
} rq_effect;

typedef struct {
    size_t first, end; /* its arguments in the batch, the verb first */
    int64_t block_ns;  /* how long the server may rightly keep silent, up to RQ_NEVER */
    rq_shape shape;
    rq_effect effect;
} rq_command;

/* Commands that are held back to be sent together. Zeroed, it is empty. */
typedef struct {
    rq_args args;
    rq_buffer commands; /* of rq_command */
    bool has_transaction;
} rq_batch;

static inline size_t rq_batch_count(const rq_batch *batch)
{
    return batch->commands.size / sizeof(rq_command);
}

static inline const rq_command *rq_batch_commands(const rq_batch *batch)
{
    return (const rq_command *)(const void *)batch->commands.data;
}

/* Begins a command, dropping one that was begun and not added. Its other arguments go to `batch->args`. */
rq_command rq_batch_begin(rq_batch *batch, rq_bytes verb, rq_shape shape);
void rq_batch_add(rq_batch *batch, rq_command *command);

/* Adds a command that has no arguments. */
void rq_batch_add_verb(rq_batch *batch, const char *verb, rq_effect effect);

void rq_batch_clear(rq_batch *batch);
void rq_batch_free(rq_batch *batch);

#endif
