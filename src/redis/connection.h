#ifndef RQ_CONNECTION_H
#define RQ_CONNECTION_H

#include "src/base/clock.h"
#include "src/redis/address.h"
#include "src/redis/command.h"
#include "src/redis/reader.h"
#include "src/redis/stream.h"

/* Asked now and then while a server is slow to answer, so that a failover need not wait for the timeout. */
typedef struct rq_lookout {
    bool (*sees_replaced)(struct rq_lookout *lookout, const char *peer);
} rq_lookout;

#define RQ_LOOKOUT_INTERVAL_NS (250 * RQ_MILLISECOND_NS)

/*
 * One connection that speaks the Redis protocol. Zeroed, it is closed, and so it is after any failure and in a forked
 * child. It must not move while it is open. Its owner always ends with rq_connection_close().
 *
 *     if (!rq_connection_is_idle(c) && !rq_connection_open(c, url, error)) ...
 *     rq_connection_queue_words(c, count, words);
 *     if (!rq_connection_flush(c, error) || !rq_connection_read(c, sink, rq_connection_deadline(c), error)) ...
 */
typedef struct {
    rq_stream stream;
    rq_reader reader; /* reader.refusal is the last reply if that was an error */
    rq_buffer output;
    char *input;
    size_t queued;       /* commands in `output` */
    size_t awaited;      /* commands sent and not answered; counted before they are written */
    int64_t timeout_ns;  /* the URL's; the owner may change it */
    int64_t answered_ns; /* when the last bytes came */
    int rest, rest_left; /* reads that go straight to sleep after spinning has missed, and how many of them are left */
    bool harmless;       /* what is in flight changes nothing, so a failure is RQ_ERROR_CONNECTION */
    rq_lookout *lookout; /* or NULL; borrowed, and kept when it closes */
    char peer[RQ_ADDRESS_TEXT_SIZE];
} rq_connection;

/*
 * Closes it, connects to the URL's server (through the sentinels, if it names some), logs in and selects the database.
 * With no password and database 0 it sends nothing, which suits SSDB. It keeps no pointer into `url`. A refused login
 * is RQ_ERROR_SERVER, a Cluster URL RQ_ERROR_VALUE, the rest RQ_ERROR_CONNECTION.
 */
bool rq_connection_open(rq_connection *connection, const rq_url *url, rq_error *error);

/* Closes it, and only connects. */
bool rq_connection_dial(rq_connection *connection, const rq_url *url, const rq_address *address, int64_t patience_ns,
                        rq_error *error);

/* Also drops what is queued, and frees all memory. */
void rq_connection_close(rq_connection *connection);

static inline bool rq_connection_is_open(const rq_connection *connection)
{
    return connection->stream.socket.open;
}

/*
 * True if the next reply will answer the next command: it is open, nothing is queued, awaited, half read or unasked
 * for, and the server has not hung up. Otherwise it is closed. It never blocks, and makes at most one system call.
 */
bool rq_connection_is_idle(rq_connection *connection);

/* Copies a command to the output. */
void rq_connection_queue_words(rq_connection *connection, size_t count, const char *const *words);

/* Begins a command of `count` arguments, and returns the buffer that rq_command_add() must add them to. */
rq_buffer *rq_connection_begin(rq_connection *connection, size_t count);

static inline void rq_connection_add(rq_connection *connection, rq_bytes argument)
{
    rq_command_add(&connection->output, argument);
}

/* Writes all that is queued. It fails with RQ_ERROR_CONNECTION if it was closed, else with RQ_ERROR_UNANSWERED. */
bool rq_connection_flush(rq_connection *connection, rq_error *error);

static inline int64_t rq_connection_deadline(const rq_connection *connection)
{
    return rq_clock_ns() + connection->timeout_ns;
}

/*
 * Reads one reply into `sink`, or discards it if that is NULL. An error reply is a value like any other. The deadline
 * may be RQ_NEVER, and gives way to a long reply that keeps coming. Signals do not end it, and the sink may longjmp.
 * It fails with RQ_ERROR_UNANSWERED.
 */
bool rq_connection_read(rq_connection *connection, rq_sink *sink, int64_t deadline_ns, rq_error *error);

/*
 * For subscribers and blocking commands: waits until a reply begins, and leaves it for rq_connection_read(). After
 * RQ_IO_LATE or RQ_IO_INTERRUPTED the connection is as it was. With `until_ns` past, it only looks.
 */
rq_io rq_connection_await(rq_connection *connection, int64_t until_ns, rq_error *error);

/* Closes it, and fails as rq_connection_read() does at its deadline. */
bool rq_connection_give_up(rq_connection *connection, rq_error *error);

#endif
