#ifndef RQ_BYTES_H
#define RQ_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A borrowed run of any bytes, with no terminator. */
typedef struct {
    const char *data;
    size_t size;
} rq_bytes;

/* The two arguments that "%.*s" takes. */
#define RQ_BYTES_PRINT(bytes) (int)(bytes).size, (bytes).data

static inline rq_bytes rq_bytes_of(const char *text)
{
    return (rq_bytes){text, strlen(text)};
}

static inline bool rq_bytes_equal(rq_bytes a, rq_bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

/* Takes what comes before the next `separator`, or all there is, from the front of `rest`, with the separator. */
rq_bytes rq_bytes_cut(rq_bytes *rest, char separator);

/* The integer that the bytes begin with, or 0. */
int64_t rq_bytes_to_integer(rq_bytes text);

#endif
