#include "src/base/bytes.h"

#include <stdlib.h>

int64_t rq_bytes_to_integer(rq_bytes text)
{
    char terminated[24] = "";

    if (text.size > 0 && text.size < sizeof terminated) {
        memcpy(terminated, text.data, text.size);
    }
    return strtoll(terminated, NULL, 10);
}
