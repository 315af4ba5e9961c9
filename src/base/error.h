#ifndef RQ_ERROR_H
#define RQ_ERROR_H

#include <stdbool.h>

typedef enum {
    RQ_OK,
    RQ_ERROR_VALUE,      /* an argument or a URL is wrong */
    RQ_ERROR_TYPE,       /* a value cannot be stored */
    RQ_ERROR_CONNECTION, /* the store cannot be reached, and the request had no effect */
    RQ_ERROR_UNANSWERED, /* the request was sent and no answer came: its outcome is unknown */
    RQ_ERROR_SERVER,     /* the store refused the request, or is not fit for rq */
    RQ_ERROR_FULL,
    RQ_ERROR_LEASE_LOST,
    RQ_ERROR_LOCK,
    RQ_ERROR_TIMEOUT,
    RQ_ERROR_SYSTEM, /* no thread, pipe or process could be had */
} rq_error_code;

/* It means something only after a function that took it returned false or NULL. The message never holds a password. */
typedef struct {
    rq_error_code code;
    char message[512];
} rq_error;

/* Returns false, so that a caller can return it. The arguments may include the error's own message. */
__attribute__((format(printf, 3, 4))) bool rq_error_set(rq_error *error, rq_error_code code, const char *format, ...);

#endif
