#ifndef RQ_STREAM_H
#define RQ_STREAM_H

#include "src/redis/socket.h"

/* A socket, under TLS if the URL asks for it. Each function is as its namesake in socket.h. */
typedef struct {
    rq_socket socket;
    struct rq_tls *tls;
} rq_stream;

bool rq_stream_connect(rq_stream *stream, const rq_url *url, const rq_address *address, int64_t until_ns,
                       rq_error *error);
void rq_stream_close(rq_stream *stream);
bool rq_stream_write(rq_stream *stream, rq_bytes bytes, int64_t timeout_ns, rq_error *error);
rq_io rq_stream_read(rq_stream *stream, char *into, size_t *size, int64_t until_ns, rq_error *error);

#endif
