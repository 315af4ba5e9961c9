#include "src/php/client/exchange.h"

#include "src/base/memory.h"
#include "src/php/Exception.h"
#include "src/php/client/builder.h"
#include "src/php/client/shapes.h"
#include "src/worker/interrupt.h"

/* The server starts on one piece of a pipeline while the next is being written. */
enum { PIECE_SIZE = 16384 };

/* A signal that comes just before a wait does not end it, so no wait is longer than this. */
#define SLICE_NS (250 * RQ_MILLISECOND_NS)

static bool send_batch(rq_session *session, rq_error *error)
{
    const rq_batch *batch = &session->batch;
    const rq_command *commands = rq_batch_commands(batch);
    size_t count = rq_batch_count(batch);

    if (commands[0].effect == RQ_EFFECT_UNWATCH) {
        session->watch = RQ_WATCH_NONE;
    }
    if (batch->has_transaction && session->watch == RQ_WATCH_LOST) {
        return rq_error_set(error, RQ_ERROR_CONNECTION,
                            "The connection was closed after watch(), so the transaction was not run: "
                            "start again from watch()");
    }
    if (!rq_session_connect(session, error)) {
        return false;
    }
    rq_connection *connection = session->connection;
    for (size_t i = 0; i < count; i++) {
        rq_connection_begin(connection, commands[i].end - commands[i].first);
        for (size_t k = commands[i].first; k < commands[i].end; k++) {
            rq_connection_add(connection, rq_args_at(&batch->args, k));
        }
        if ((i + 1 == count || connection->output.size >= PIECE_SIZE) && !rq_connection_flush(connection, error)) {
            return false;
        }
    }
    return true;
}

static void run_handlers(bool *interrupted)
{
    *interrupted = true;
    zend_try
    {
        rq_interrupt_run();
    }
    zend_catch
    {
        *interrupted = false;
        zend_bailout();
    }
    zend_end_try();
    *interrupted = false;
}

rq_io rq_exchange_await(rq_connection *connection, int64_t until_ns, bool *interrupted, rq_error *error)
{
    int64_t slice_ns = RQ_MIN(until_ns, rq_clock_ns() + SLICE_NS);
    rq_io outcome = rq_connection_await(connection, slice_ns, error);

    if (outcome == RQ_IO_DONE || outcome == RQ_IO_FAILED || (outcome == RQ_IO_LATE && slice_ns == until_ns)) {
        return outcome;
    }
    run_handlers(interrupted);
    return RQ_IO_INTERRUPTED;
}

static int64_t deadline_after(const rq_session *session, int64_t block_ns)
{
    bool endless = session->read_timeout_ns == RQ_NEVER || block_ns == RQ_NEVER;

    return endless ? RQ_NEVER : rq_clock_ns() + session->read_timeout_ns + block_ns;
}

static bool await_blocked(rq_session *session, int64_t block_ns, rq_error *error)
{
    int64_t until_ns = deadline_after(session, block_ns);
    rq_io outcome = RQ_IO_INTERRUPTED;

    while (outcome == RQ_IO_INTERRUPTED) {
        if (EG(exception) || !rq_connection_is_open(session->connection)) {
            return rq_error_set(error, RQ_ERROR_UNANSWERED,
                                "The Client was closed while it waited, so the command's outcome is unknown");
        }
        outcome = rq_exchange_await(session->connection, until_ns, &session->interrupted, error);
    }
    return outcome == RQ_IO_LATE ? rq_connection_give_up(session->connection, error) : outcome == RQ_IO_DONE;
}

static void settle(rq_session *session, const rq_command *command, zval *reply)
{
    if (command->effect != RQ_EFFECT_NONE && Z_TYPE_P(reply) != IS_FALSE) {
        rq_session_follow(session, command);
    }
    if (command->shape != RQ_SHAPE_PLAIN) {
        rq_shape_apply(reply, command, &session->batch.args);
    }
}

/* Reading the clock for each reply of a pipeline would cost as much as building it. */
static bool read_reply(rq_builder *builder, zval *reply, rq_error *error)
{
    rq_session *session = builder->session;
    int64_t timeout_ns = session->read_timeout_ns;
    int64_t since_ns = RQ_MAX(session->connection->answered_ns, builder->sent_ns);

    return rq_builder_read(builder, session->connection, timeout_ns == RQ_NEVER ? RQ_NEVER : since_ns + timeout_ns,
                           reply, error);
}

/* These return the command after those that they read the replies of, or NULL. */

static const rq_command *read_command(rq_builder *builder, const rq_command *command, zval *reply, rq_error *error)
{
    builder->commands = command;
    builder->queued = 0;
    if ((command->block_ns && !await_blocked(builder->session, command->block_ns, error)) ||
        !read_reply(builder, reply, error)) {
        return NULL;
    }
    settle(builder->session, command, reply);
    return command + 1;
}

static const rq_command *read_transaction(rq_builder *builder, const rq_command *multi, zval *replies, rq_error *error)
{
    const rq_command *exec = multi;

    for (builder->commands = NULL; exec->effect != RQ_EFFECT_EXEC; exec++) {
        if (!read_reply(builder, replies, error)) {
            return NULL;
        }
        zval_ptr_dtor(replies);
    }
    builder->commands = multi + 1;
    builder->queued = (size_t)(exec - multi - 1);
    if (!read_reply(builder, replies, error)) {
        return NULL;
    }
    rq_session_follow(builder->session, exec);
    if (builder->nil) {
        ZVAL_FALSE(replies);
    }
    for (size_t i = 0; i < builder->queued && Z_TYPE_P(replies) == IS_ARRAY; i++) {
        zval *reply = zend_hash_index_find(Z_ARR_P(replies), i);
        if (reply) {
            settle(builder->session, &builder->commands[i], reply);
        }
    }
    return exec + 1;
}

static bool read_batch(rq_builder *builder, bool as_list, zval *result, rq_error *error)
{
    const rq_command *next = rq_batch_commands(&builder->session->batch);
    const rq_command *end = next + rq_batch_count(&builder->session->batch);
    zval reply;

    builder->sent_ns = rq_clock_ns();
    while (next < end) {
        next = (next->effect == RQ_EFFECT_MULTI ? read_transaction : read_command)(builder, next, &reply, error);
        if (!next) {
            return false;
        }
        if (as_list) {
            zend_hash_next_index_insert_new(Z_ARR_P(result), &reply);
        } else {
            ZVAL_COPY_VALUE(result, &reply);
        }
    }
    return true;
}

/* A primary that has been made a replica says so. The next connection asks the sentinels for the new one. */
static bool met_former_primary(const rq_builder *builder)
{
    return builder->first_error && builder->session->url.kind == RQ_URL_SENTINEL &&
           strncmp(ZSTR_VAL(builder->first_error), ZEND_STRL("READONLY")) == 0;
}

bool rq_exchange_run(rq_session *session, bool as_list, zval *result)
{
    size_t count = rq_batch_count(&session->batch);
    rq_builder builder;
    rq_error error;

    ZVAL_NULL(result);
    if (as_list) {
        array_init_size(result, count);
    }
    rq_builder_init(&builder, session);
    session->sent = true;
    bool answered = count == 0 || (send_batch(session, &error) && read_batch(&builder, as_list, result, &error));
    if (!answered || met_former_primary(&builder)) {
        rq_session_disconnect(session);
        session->watch = session->batch.has_transaction ? RQ_WATCH_NONE : session->watch;
    }
    session->sent = false;
    rq_batch_clear(&session->batch);

    if (answered) {
        rq_builder_report(&builder);
        return builder.error_count == 0;
    }
    rq_builder_free(&builder);
    if (!EG(exception)) {
        rq_exception_throw(&error);
    }
    return false;
}
