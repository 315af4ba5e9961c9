#ifndef RQ_SOCKET_H
#define RQ_SOCKET_H

#include "src/base/fork.h"
#include "src/base/url.h"

typedef enum {
    RQ_IO_DONE,
    RQ_IO_LATE,        /* the time came first */
    RQ_IO_INTERRUPTED, /* a signal came first */
    RQ_IO_FAILED,      /* the only one that sets the error */
} rq_io;

/*
 * A TCP or unix socket. Zeroed, it is closed, and so it is in a forked child. It must not move while it is open. Its
 * errors give only the reason, for the caller to say what was being done.
 */
typedef struct {
    rq_fork_watcher watcher;
    bool open;
    int fd;
} rq_socket;

bool rq_socket_connect(rq_socket *own, const rq_address *address, int64_t until_ns, rq_error *error);
void rq_socket_close(rq_socket *own);

/* Fails when the server takes nothing for `timeout_ns`. */
bool rq_socket_write(rq_socket *own, rq_bytes bytes, int64_t timeout_ns, rq_error *error);

/* Reads at least one byte and at most `*size`, which it then sets. With `until_ns` past, it takes what is there. */
rq_io rq_socket_read(rq_socket *own, char *into, size_t *size, int64_t until_ns, rq_error *error);

#endif
