#include "src/redis/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/memory.h"

/* recv() blocks by itself for this long, which saves nearly every reply a poll(). Longer waits go on in poll(). */
#define RECEIVE_TIMEOUT_NS (100 * RQ_MILLISECOND_NS)

enum { KEEPALIVE_IDLE_SECONDS = 15, KEEPALIVE_INTERVAL_SECONDS = 5, KEEPALIVE_PROBES = 3 };

static bool fail(rq_error *error, int number)
{
    return rq_error_set(error, RQ_ERROR_CONNECTION, "%s", strerror(number));
}

static rq_io await(const rq_socket *own, short events, int64_t until_ns)
{
    struct pollfd watched = {.fd = own->fd, .events = events};
    int64_t left_ns = until_ns - rq_clock_ns();
    struct timespec left = rq_clock_timespec(RQ_MAX(left_ns, 0));
    int ready = ppoll(&watched, 1, until_ns == RQ_NEVER ? NULL : &left, NULL);

    return ready > 0 ? RQ_IO_DONE : ready == 0 ? RQ_IO_LATE : RQ_IO_INTERRUPTED;
}

static bool await_writable(const rq_socket *own, int64_t until_ns)
{
    rq_io result = RQ_IO_INTERRUPTED;

    while (result == RQ_IO_INTERRUPTED) {
        result = await(own, POLLOUT, until_ns);
    }
    return result == RQ_IO_DONE;
}

static void release(rq_fork_watcher *watcher)
{
    rq_socket *own = (rq_socket *)watcher;

    if (own->open) {
        close(own->fd);
        own->open = false;
    }
}

void rq_socket_close(rq_socket *own)
{
    if (!own->watcher.in_child) {
        return;
    }
    rq_fork_hold();
    release(&own->watcher);
    rq_fork_allow();
    rq_fork_unwatch(&own->watcher);
    own->watcher.in_child = NULL;
}

static void set_option(int fd, int level, int name, int value)
{
    setsockopt(fd, level, name, &value, sizeof value);
}

static void tune(int fd, int family)
{
    struct timeval timeout = {.tv_usec = RECEIVE_TIMEOUT_NS / RQ_MICROSECOND_NS};

    fcntl(fd, F_SETFL, 0);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    if (family != AF_UNIX) {
        set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
        set_option(fd, SOL_SOCKET, SO_KEEPALIVE, 1);
        set_option(fd, IPPROTO_TCP, TCP_KEEPIDLE, KEEPALIVE_IDLE_SECONDS);
        set_option(fd, IPPROTO_TCP, TCP_KEEPINTVL, KEEPALIVE_INTERVAL_SECONDS);
        set_option(fd, IPPROTO_TCP, TCP_KEEPCNT, KEEPALIVE_PROBES);
    }
}

static bool connect_to(rq_socket *own, const struct sockaddr *target, socklen_t size, int64_t until_ns, rq_error *error)
{
    own->watcher.in_child = release;
    rq_fork_watch(&own->watcher);
    rq_fork_hold(); /* no child may get a descriptor that it does not know to close */
    own->fd = socket(target->sa_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    int failure = own->fd < 0 ? errno : 0;
    own->open = own->fd >= 0;
    rq_fork_allow();

    if (own->open && connect(own->fd, target, size) != 0) {
        failure = errno;
    }
    if (failure == EINPROGRESS) {
        failure = ETIMEDOUT;
        if (await_writable(own, until_ns)) {
            getsockopt(own->fd, SOL_SOCKET, SO_ERROR, &failure, &(socklen_t){sizeof failure});
        }
    }
    if (failure) {
        rq_socket_close(own);
        return fail(error, failure);
    }
    tune(own->fd, target->sa_family);
    return true;
}

static bool connect_to_path(rq_socket *own, const char *path, int64_t until_ns, rq_error *error)
{
    struct sockaddr_un target = {.sun_family = AF_UNIX};

    if (strlen(path) >= sizeof target.sun_path) {
        return fail(error, ENAMETOOLONG);
    }
    memcpy(target.sun_path, path, strlen(path));
    return connect_to(own, (struct sockaddr *)&target, sizeof target, until_ns, error);
}

bool rq_socket_connect(rq_socket *own, const rq_address *address, int64_t until_ns, rq_error *error)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    char port[12];

    if (address->port == 0) {
        return connect_to_path(own, address->host, until_ns, error);
    }
    (void)snprintf(port, sizeof port, "%d", address->port);
    rq_fork_hold();
    int failure = getaddrinfo(address->host, port, &hints, &found);
    rq_fork_allow();
    if (failure) {
        return rq_error_set(error, RQ_ERROR_CONNECTION, "the host name was not found (%s)", gai_strerror(failure));
    }
    for (const struct addrinfo *next = found; next && !own->open; next = next->ai_next) {
        int64_t spared_ns = next->ai_next ? (until_ns - rq_clock_ns()) / 2 : 0; /* for the other addresses */
        connect_to(own, next->ai_addr, next->ai_addrlen, until_ns - spared_ns, error);
    }
    freeaddrinfo(found);
    return own->open;
}

bool rq_socket_write(rq_socket *own, rq_bytes bytes, int64_t timeout_ns, rq_error *error)
{
    while (bytes.size > 0) {
        ssize_t sent = send(own->fd, bytes.data, bytes.size, MSG_DONTWAIT | MSG_NOSIGNAL);

        if (sent >= 0) {
            bytes = (rq_bytes){bytes.data + sent, bytes.size - (size_t)sent};
        } else if (errno != EAGAIN && errno != EINTR) {
            return fail(error, errno);
        } else if (!await_writable(own, rq_clock_ns() + timeout_ns)) {
            return fail(error, ETIMEDOUT);
        }
    }
    return true;
}

rq_io rq_socket_read(rq_socket *own, char *into, size_t *size, int64_t until_ns, rq_error *error)
{
    int64_t left_ns = until_ns > 0 ? until_ns - rq_clock_ns() : 0;

    for (int flags = left_ns > 2 * RECEIVE_TIMEOUT_NS ? 0 : MSG_DONTWAIT;; flags = MSG_DONTWAIT) {
        ssize_t got = recv(own->fd, into, *size, flags);

        if (got > 0) {
            *size = (size_t)got;
            return RQ_IO_DONE;
        }
        if (got == 0 || (errno != EAGAIN && errno != EINTR)) {
            rq_error_set(error, RQ_ERROR_CONNECTION, "%s", got == 0 ? "the server closed it" : strerror(errno));
            return RQ_IO_FAILED;
        }
        rq_io waited = errno == EINTR ? RQ_IO_INTERRUPTED : left_ns <= 0 ? RQ_IO_LATE : await(own, POLLIN, until_ns);
        if (waited != RQ_IO_DONE) {
            return waited;
        }
    }
}
