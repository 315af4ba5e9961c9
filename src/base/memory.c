#include "src/base/memory.h"

#include <stdio.h>

static void *checked(void *memory)
{
    if (!memory) {
        (void)fputs("rq: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *rq_memory_zeroed(size_t size)
{
    return checked(calloc(1, RQ_MAX(size, 1)));
}

void *rq_memory_resize(void *memory, size_t size)
{
    return checked(realloc(memory, RQ_MAX(size, 1)));
}

char *rq_memory_copy(rq_bytes bytes)
{
    char *copy = rq_memory_zeroed(bytes.size + 1);

    return bytes.size ? memcpy(copy, bytes.data, bytes.size) : copy;
}
