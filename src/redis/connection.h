#ifndef RQ_CONNECTION_H
#define RQ_CONNECTION_H

#include "src/base/args.h"
#include "src/base/clock.h"
#include "src/redis/reader.h"
#include "src/redis/stream.h"

/*
 * One connection that speaks the Redis protocol. Zeroed, it is closed, and so it is after any failure and in a forked
 * child. It must not move while it is open. Its owner always ends with rq_connection_close().
 *
 *     if (!rq_connection_is_idle(c) && !rq_connection_open(c, url, error)) ...
 *     rq_connection_queue(c, args);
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
    char peer[128];      /* "host:port", for messages */
} rq_connection;

/*
 * Closes it, connects to the URL's server (through the sentinels, if it names some), logs in and selects the database.
 * With no password and database 0 it sends nothing, which suits SSDB. It keeps no pointer into `url`. A refused login
 * is RQ_ERROR_SERVER, a Cluster URL RQ_ERROR_VALUE, the rest RQ_ERROR_CONNECTION.
 */
bool rq_connection_open(rq_connection *connection, const rq_url *url, rq_error *error);

/* Also drops what is queued, and frees all memory. */
void rq_connection_close(rq_connection *connection);

static inline bool rq_connection_is_open(const rq_connection *connection)
{
    return connection->stream.open;
}

/*
 * True if the next reply will answer the next command: it is open, nothing is queued, awaited, half read or unasked
 * for, and the server has not hung up. Otherwise it is closed. It never blocks, and makes at most one system call.
 */
bool rq_connection_is_idle(rq_connection *connection);

/* Copies a command to the output. */
void rq_connection_queue(rq_connection *connection, const rq_args *args);
void rq_connection_queue_words(rq_connection *connection, size_t count, const char *const *words);

/* The same in pieces: a command of `count` arguments, then each of them. */
void rq_connection_begin(rq_connection *connection, size_t count);
void rq_connection_add(rq_connection *connection, rq_bytes argument);
void rq_connection_add_integer(rq_connection *connection, int64_t argument);
void rq_connection_add_all(rq_connection *connection, const rq_args *args);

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
