#include "src/base/bytes.h"

#include <stdlib.h>

rq_bytes rq_bytes_cut(rq_bytes *rest, char separator)
{
    rq_bytes front = *rest;
    const char *found = front.size > 0 ? memchr(front.data, separator, front.size) : NULL;

    front.size = found ? (size_t)(found - front.data) : front.size;
    *rest = found ? (rq_bytes){found + 1, rest->size - front.size - 1} : (rq_bytes){"", 0};
    return front;
}

int64_t rq_bytes_to_integer(rq_bytes text)
{
    char terminated[24] = "";

    if (text.size > 0 && text.size < sizeof terminated) {
        memcpy(terminated, text.data, text.size);
    }
    return strtoll(terminated, NULL, 10);
}
