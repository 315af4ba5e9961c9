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

void rq_buffer_append_printable(rq_buffer *buffer, rq_bytes text)
{
    static const char HEX[] = "0123456789abcdef";

    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        bool starts_c1 = byte == 0xc2 && i + 1 < text.size && (text.data[i + 1] & 0xe0) == 0x80;
        if (byte < ' ' || byte == 0x7f || starts_c1) {
            byte = starts_c1 ? (unsigned char)text.data[++i] : byte;
            rq_buffer_append(buffer, (rq_bytes){(char[]){'\\', 'x', HEX[byte >> 4], HEX[byte & 0xf]}, 4});
        } else {
            rq_buffer_append(buffer, (rq_bytes){&text.data[i], 1});
        }
    }
}
