#include "src/redis/stream.h"

#include "src/redis/tls.h"

bool rq_stream_connect(rq_stream *stream, const rq_url *url, const rq_address *address, int64_t until_ns,
                       rq_error *error)
{
#ifdef RQ_HAVE_OPENSSL
    if (url->tls) {
        if (rq_socket_connect(&stream->socket, address, until_ns, error)) {
            stream->tls = rq_tls_start(&stream->socket, url, address, until_ns, error);
        }
        if (!stream->tls) {
            rq_socket_close(&stream->socket);
        }
        return stream->tls != NULL;
    }
#endif
    if (url->tls) {
        return rq_error_set(error, RQ_ERROR_VALUE,
                            "rq was built without TLS: install libssl-dev (Debian, Ubuntu) or openssl-devel (Fedora) "
                            "and build it again");
    }
    return rq_socket_connect(&stream->socket, address, until_ns, error);
}

void rq_stream_close(rq_stream *stream)
{
#ifdef RQ_HAVE_OPENSSL
    if (stream->tls) {
        rq_tls_free(stream->tls);
        stream->tls = NULL;
    }
#endif
    rq_socket_close(&stream->socket);
}

bool rq_stream_write(rq_stream *stream, rq_bytes bytes, int64_t timeout_ns, rq_error *error)
{
#ifdef RQ_HAVE_OPENSSL
    if (stream->tls) {
        return rq_tls_write(stream->tls, bytes, timeout_ns, error);
    }
#endif
    return rq_socket_write(&stream->socket, bytes, timeout_ns, error);
}

rq_io rq_stream_read(rq_stream *stream, char *into, size_t *size, int64_t until_ns, rq_error *error)
{
#ifdef RQ_HAVE_OPENSSL
    if (stream->tls) {
        return rq_tls_read(stream->tls, into, size, until_ns, error);
    }
#endif
    return rq_socket_read(&stream->socket, into, size, until_ns, error);
}
