#ifndef RQ_TLS_H
#define RQ_TLS_H

#include "src/redis/socket.h"

/* OpenSSL's name and version, or "not built". */
const char *rq_tls_version(void);

/* A TLS session over a socket that outlives it. Only in a build with OpenSSL, which defines RQ_HAVE_OPENSSL. */
typedef struct rq_tls rq_tls;

/* Shakes hands, and verifies the server's chain and name. The caller owns the result. */
rq_tls *rq_tls_start(rq_socket *socket, const rq_url *url, const rq_address *address, int64_t until_ns,
                     rq_error *error);

/* Sends nothing, so a forked child may call it. */
void rq_tls_free(rq_tls *tls);

bool rq_tls_write(rq_tls *tls, rq_bytes bytes, int64_t timeout_ns, rq_error *error);
rq_io rq_tls_read(rq_tls *tls, char *into, size_t *size, int64_t until_ns, rq_error *error);

#endif
