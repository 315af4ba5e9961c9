#include "src/redis/connection.h"

#include <sched.h>

#include "src/base/memory.h"

enum {
    INPUT_SIZE = 128 * 1024,
    KEPT_OUTPUT_SIZE = 1024 * 1024,
    PROGRESS_SIZE = 16 * 1024, /* a reply earns more time for each of these, so one that only drips runs out of it */
};

/* Calls in a tight loop do not ask the system whether the server hung up in the moment since it answered. */
#define JUST_ANSWERED_NS (4 * RQ_MICROSECOND_NS)

#define SPIN_NS (100 * RQ_MICROSECOND_NS)
enum { LONGEST_REST = 1024 };

bool rq_connection_dial(rq_connection *connection, const rq_url *url, const rq_address *address, int64_t patience_ns,
                        rq_error *error)
{
    rq_connection_close(connection);
    rq_address_print(address, connection->peer);
    connection->timeout_ns = url->timeout_ns;
    if (!rq_stream_connect(&connection->stream, url, address, rq_clock_ns() + patience_ns, error)) {
        return rq_error_set(error, error->code, "Cannot connect to %s: %s", connection->peer, error->message);
    }
    connection->input = rq_memory_resize(NULL, INPUT_SIZE);
    return true;
}

void rq_connection_close(rq_connection *connection)
{
    rq_stream_close(&connection->stream);
    rq_reader_free(&connection->reader);
    rq_buffer_free(&connection->output);
    free(connection->input);
    connection->input = NULL;
    connection->queued = connection->awaited = 0;
    connection->answered_ns = 0;
    connection->harmless = false;
}

/* Closes it, and puts the reason that `error` holds into a sentence. */
static bool fail(rq_connection *connection, rq_error *error)
{
    bool harmless = connection->harmless;

    rq_connection_close(connection);
    return rq_error_set(error, harmless ? RQ_ERROR_CONNECTION : RQ_ERROR_UNANSWERED,
                        "The connection to %s failed: %s%s", connection->peer, error->message,
                        harmless ? "" : "; the outcome is unknown");
}

bool rq_connection_give_up(rq_connection *connection, rq_error *error)
{
    rq_error_set(error, RQ_ERROR_CONNECTION, "timed out after %g s", (double)connection->timeout_ns / RQ_SECOND_NS);
    return fail(connection, error);
}

static rq_io receive(rq_connection *connection, int64_t until_ns, rq_error *error)
{
    size_t size = INPUT_SIZE;
    rq_io result = RQ_IO_FAILED;

    if (rq_connection_is_open(connection)) {
        result = rq_stream_read(&connection->stream, connection->input, &size, until_ns, error);
    } else {
        rq_error_set(error, RQ_ERROR_CONNECTION, "it is closed");
    }
    if (result == RQ_IO_DONE) {
        connection->reader.input = (rq_bytes){connection->input, size};
        connection->answered_ns = rq_clock_ns();
    } else if (result == RQ_IO_FAILED) {
        fail(connection, error);
    }
    return result;
}

rq_io rq_connection_await(rq_connection *connection, int64_t until_ns, rq_error *error)
{
    bool has_input = rq_connection_is_open(connection) && !rq_reader_is_empty(&connection->reader);

    return has_input ? RQ_IO_DONE : receive(connection, until_ns, error);
}

bool rq_connection_is_idle(rq_connection *connection)
{
    rq_error ignored;

    if (rq_connection_is_open(connection) && connection->queued == 0 && connection->awaited == 0 &&
        rq_reader_is_empty(&connection->reader) &&
        (rq_clock_ns() - connection->answered_ns < JUST_ANSWERED_NS ||
         receive(connection, 0, &ignored) == RQ_IO_LATE)) {
        return true;
    }
    rq_connection_close(connection);
    return false;
}

rq_buffer *rq_connection_begin(rq_connection *connection, size_t count)
{
    connection->queued++;
    rq_command_begin(&connection->output, count);
    return &connection->output;
}

void rq_connection_queue_words(rq_connection *connection, size_t count, const char *const *words)
{
    rq_buffer *output = rq_connection_begin(connection, count);

    for (size_t i = 0; i < count; i++) {
        rq_command_add(output, rq_bytes_of(words[i]));
    }
}

bool rq_connection_flush(rq_connection *connection, rq_error *error)
{
    if (!rq_connection_is_open(connection)) {
        rq_connection_close(connection);
        return rq_error_set(error, RQ_ERROR_CONNECTION, "The connection to %s is closed", connection->peer);
    }
    connection->awaited += connection->queued;
    connection->queued = 0;
    if (!rq_stream_write(&connection->stream, rq_buffer_bytes(&connection->output), connection->timeout_ns, error)) {
        return fail(connection, error);
    }
    connection->output.size = 0;
    if (connection->output.capacity > KEPT_OUTPUT_SIZE) {
        rq_buffer_free(&connection->output);
    }
    return true;
}

/*
 * A server on this machine answers in about the time that a sleeping thread takes to wake, so staying awake for the
 * reply can halve the round trip. Whoever else wants the core gets it, and each miss makes the next try rarer,
 * so a distant server or a busy machine pays for one try in a thousand.
 */
static rq_io spin(rq_connection *connection, rq_error *error)
{
    if (connection->rest_left > 0) {
        connection->rest_left--;
        return RQ_IO_LATE;
    }
    int64_t until_ns = rq_clock_ns() + SPIN_NS;
    rq_io result = RQ_IO_LATE;
    bool in_time = true;

    while (result == RQ_IO_LATE && in_time) {
        sched_yield();
        in_time = rq_clock_ns() < until_ns;
        result = receive(connection, 0, error);
    }
    connection->rest = in_time ? connection->rest / 2 : RQ_MIN(4 * connection->rest + 1, LONGEST_REST);
    connection->rest_left = in_time ? 0 : connection->rest;
    return result;
}

static bool receive_by(rq_connection *connection, int64_t deadline_ns, rq_error *error)
{
    rq_lookout *lookout = connection->lookout;
    rq_io spun = spin(connection, error);

    if (spun == RQ_IO_DONE || spun == RQ_IO_FAILED) {
        return spun == RQ_IO_DONE;
    }
    for (;;) {
        int64_t look_ns = lookout ? rq_clock_ns() + RQ_LOOKOUT_INTERVAL_NS : RQ_NEVER;
        rq_io result = RQ_IO_INTERRUPTED;

        while (result == RQ_IO_INTERRUPTED) {
            result = receive(connection, RQ_MIN(deadline_ns, look_ns), error);
        }
        if (result != RQ_IO_LATE) {
            return result == RQ_IO_DONE;
        }
        if (!lookout || deadline_ns <= look_ns) {
            return rq_connection_give_up(connection, error);
        }
        if (lookout->sees_replaced(lookout, connection->peer)) {
            rq_error_set(error, RQ_ERROR_CONNECTION, "it fell silent, and another server has taken its place");
            return fail(connection, error);
        }
    }
}

bool rq_connection_read(rq_connection *connection, rq_sink *sink, int64_t deadline_ns, rq_error *error)
{
    for (size_t progress = 0;;) {
        rq_reader_result result = rq_reader_next(&connection->reader, sink, error);

        if (result == RQ_READER_DONE) {
            connection->awaited -= connection->awaited > 0;
            return true;
        }
        if (result == RQ_READER_FAILED) {
            return fail(connection, error);
        }
        if (!receive_by(connection, deadline_ns, error)) {
            return false;
        }
        progress += connection->reader.input.size;
        if (progress >= PROGRESS_SIZE && connection->timeout_ns < RQ_NEVER - connection->answered_ns) {
            deadline_ns = RQ_MAX(deadline_ns, connection->answered_ns + connection->timeout_ns);
            progress = 0;
        }
    }
}
