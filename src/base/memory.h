#ifndef RQ_MEMORY_H
#define RQ_MEMORY_H

#include <stdlib.h>

#include "src/base/bytes.h"

/*
 * Memory that any thread may use and that may outlive a request. The caller owns each result and gives it to free().
 * Like PHP's own persistent allocator, these end the process when the system has none left.
 */
void *rq_memory_zeroed(size_t size);
void *rq_memory_resize(void *memory, size_t size);

/* A copy with a terminator added. */
char *rq_memory_copy(rq_bytes bytes);

#define RQ_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define RQ_MIN(a, b) ((a) < (b) ? (a) : (b))
#define RQ_MAX(a, b) ((a) > (b) ? (a) : (b))
#define RQ_CLAMP(value, least, most) RQ_MIN(RQ_MAX(value, least), most)

#endif
