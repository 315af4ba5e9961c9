#ifndef RQ_BUFFER_H
#define RQ_BUFFER_H

#include "src/base/bytes.h"

/* Bytes that grow. It owns `data`, which moves as it grows. Zeroed, it is empty. */
typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} rq_buffer;

void rq_buffer_grow(rq_buffer *buffer, size_t more);
void rq_buffer_free(rq_buffer *buffer);
void rq_buffer_append_integer(rq_buffer *buffer, int64_t number);

/* On one line, and such that no byte of it can act on a terminal. */
void rq_buffer_append_printable(rq_buffer *buffer, rq_bytes text);

/* Makes the buffer `size` bytes longer and returns them, unset. */
static inline void *rq_buffer_extend(rq_buffer *buffer, size_t size)
{
    if (buffer->capacity - buffer->size <= size) {
        rq_buffer_grow(buffer, size);
    }
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

static inline void rq_buffer_append(rq_buffer *buffer, rq_bytes bytes)
{
    if (bytes.size > 0) {
        memcpy(rq_buffer_extend(buffer, bytes.size), bytes.data, bytes.size);
    }
}

static inline rq_bytes rq_buffer_bytes(const rq_buffer *buffer)
{
    return (rq_bytes){buffer->data, buffer->size};
}

#endif
