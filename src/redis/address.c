#include "src/redis/address.h"

#include <ctype.h>
#include <stdio.h>

#include "src/base/memory.h"

enum { MAX_HOST_SIZE = 253, MAX_PORT = 65535 };

void rq_address_set(rq_address *address, rq_bytes host, int port)
{
    char *copy = rq_memory_copy(host);

    free(address->host);
    *address = (rq_address){copy, port};
}

void rq_address_free(rq_address *address)
{
    free(address->host);
    *address = (rq_address){0};
}

bool rq_address_is_valid(rq_bytes host, int64_t port)
{
    for (size_t i = 0; i < host.size; i++) {
        if (!isalnum((unsigned char)host.data[i]) && (!host.data[i] || !strchr(".:%_-", host.data[i]))) {
            return false;
        }
    }
    return host.size > 0 && host.size <= MAX_HOST_SIZE && port > 0 && port <= MAX_PORT;
}

bool rq_address_equal(const rq_address *a, const rq_address *b)
{
    return a->port == b->port && a->host && b->host && strcmp(a->host, b->host) == 0;
}

void rq_address_print(const rq_address *address, char text[RQ_ADDRESS_TEXT_SIZE])
{
    if (address->port == 0) {
        (void)snprintf(text, RQ_ADDRESS_TEXT_SIZE, "%s", address->host);
    } else {
        (void)snprintf(text, RQ_ADDRESS_TEXT_SIZE, strchr(address->host, ':') ? "[%s]:%d" : "%s:%d", address->host,
                       address->port);
    }
}

bool rq_address_prints_as(const rq_address *address, const char *text)
{
    char own[RQ_ADDRESS_TEXT_SIZE];

    rq_address_print(address, own);
    return strcmp(own, text) == 0;
}
