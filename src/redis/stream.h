#ifndef RQ_STREAM_H
#define RQ_STREAM_H

#include "src/base/fork.h"
#include "src/base/url.h"

typedef enum {
    RQ_IO_DONE,
    RQ_IO_LATE,        /* the time came first */
    RQ_IO_INTERRUPTED, /* a signal came first */
    RQ_IO_FAILED,      /* the only one that sets the error */
} rq_io;

/*
 * Bytes to and from one server, over TLS or not. Zeroed, it is closed, and so it is in a forked child. It must not
 * move while it is open. Its errors give only the reason, for the caller to say what was being done.
 */
typedef struct {
    rq_fork_watcher watcher;
    bool open;
    int fd;
    struct rq_tls *tls;
} rq_stream;

/* Takes the TLS settings from `url`. */
bool rq_stream_open(rq_stream *stream, const rq_url *url, const rq_address *address, int64_t until_ns, rq_error *error);
void rq_stream_close(rq_stream *stream);

/* Fails when the server takes nothing for `timeout_ns`. */
bool rq_stream_write(rq_stream *stream, rq_bytes bytes, int64_t timeout_ns, rq_error *error);

/* Reads at least one byte and at most `*size`, which it sets. With `until_ns` past, it takes only what is there. */
rq_io rq_stream_read(rq_stream *stream, char *into, size_t *size, int64_t until_ns, rq_error *error);

#endif
