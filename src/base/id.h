#ifndef RQ_ID_H
#define RQ_ID_H

#include "src/base/bytes.h"

enum { RQ_ID_SIZE = 16 };

/* Letters and digits, unique among all processes. One thread's ids sort in the order in which it made them. */
typedef struct {
    char text[RQ_ID_SIZE];
} rq_id;

rq_id rq_id_next(void);

static inline rq_bytes rq_id_bytes(const rq_id *id)
{
    return (rq_bytes){id->text, RQ_ID_SIZE};
}

/* "host:pid", by which a store knows this process. The thread owns the text. */
const char *rq_id_of_process(void);

#endif
