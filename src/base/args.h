#ifndef RQ_ARGS_H
#define RQ_ARGS_H

#include "src/base/buffer.h"

/* The arguments of a command or a script: a list of byte strings, which it owns. Zeroed, it is empty. */
typedef struct {
    rq_buffer bytes;
    rq_buffer ends; /* of size_t: where each argument ends in `bytes` */
} rq_args;

static inline size_t rq_args_count(const rq_args *args)
{
    return args->ends.size / sizeof(size_t);
}

/* Valid until the list changes. */
static inline rq_bytes rq_args_at(const rq_args *args, size_t index)
{
    const size_t *ends = (const size_t *)(const void *)args->ends.data;
    size_t start = index > 0 ? ends[index - 1] : 0;

    return (rq_bytes){args->bytes.data ? args->bytes.data + start : "", ends[index] - start};
}

/* Makes one argument of all that was appended to `bytes` since the last. */
static inline void rq_args_end(rq_args *args)
{
    *(size_t *)rq_buffer_extend(&args->ends, sizeof(size_t)) = args->bytes.size;
}

void rq_args_add(rq_args *args, rq_bytes bytes);
void rq_args_add_text(rq_args *args, const char *text);
void rq_args_add_integer(rq_args *args, int64_t number);
void rq_args_add_all(rq_args *args, const rq_args *more);

/* Keeps the first `count`, and the memory of the rest. */
void rq_args_truncate(rq_args *args, size_t count);
void rq_args_free(rq_args *args);

#endif
