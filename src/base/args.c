#include "src/base/args.h"

void rq_args_add(rq_args *args, rq_bytes bytes)
{
    rq_buffer_append(&args->bytes, bytes);
    rq_args_end(args);
}

void rq_args_add_text(rq_args *args, const char *text)
{
    rq_args_add(args, rq_bytes_of(text));
}

void rq_args_add_integer(rq_args *args, int64_t number)
{
    rq_buffer_append_integer(&args->bytes, number);
    rq_args_end(args);
}

void rq_args_add_all(rq_args *args, const rq_args *more)
{
    for (size_t i = 0; i < rq_args_count(more); i++) {
        rq_args_add(args, rq_args_at(more, i));
    }
}

void rq_args_truncate(rq_args *args, size_t count)
{
    args->bytes.size = count > 0 ? ((const size_t *)(const void *)args->ends.data)[count - 1] : 0;
    args->ends.size = count * sizeof(size_t);
}

void rq_args_free(rq_args *args)
{
    rq_buffer_free(&args->bytes);
    rq_buffer_free(&args->ends);
}
