#include "src/base/buffer.h"

#include "src/base/memory.h"

enum { FIRST_CAPACITY = 512 };

void rq_buffer_grow(rq_buffer *buffer, size_t more)
{
    size_t doubled = RQ_MAX(buffer->capacity * 2, FIRST_CAPACITY);

    buffer->capacity = RQ_MAX(doubled, buffer->size + more + FIRST_CAPACITY);
    buffer->data = rq_memory_resize(buffer->data, buffer->capacity);
}

void rq_buffer_free(rq_buffer *buffer)
{
    free(buffer->data);
    *buffer = (rq_buffer){0};
}

/* Every argument of every command has its size written here, so this does without snprintf() and its 60 ns. */
void rq_buffer_append_integer(rq_buffer *buffer, int64_t number)
{
    char digits[20];
    char *end = digits + sizeof digits;
    char *first = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;

    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--first = '-';
    }
    rq_buffer_append(buffer, (rq_bytes){first, (size_t)(end - first)});
}
