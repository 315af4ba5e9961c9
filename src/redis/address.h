#ifndef RQ_ADDRESS_H
#define RQ_ADDRESS_H

#include "src/base/url.h"

enum { RQ_ADDRESS_TEXT_SIZE = 264 };

/* Replaces a zeroed or used address. */
void rq_address_set(rq_address *address, rq_bytes host, int port);
void rq_address_free(rq_address *address);

/* True if a host and a port that a server named can be those of a TCP address. */
bool rq_address_is_valid(rq_bytes host, int64_t port);
bool rq_address_equal(const rq_address *a, const rq_address *b);

/* "host:port", "[::1]:port" or a socket's path. */
void rq_address_print(const rq_address *address, char text[RQ_ADDRESS_TEXT_SIZE]);
bool rq_address_prints_as(const rq_address *address, const char *text);

#endif
