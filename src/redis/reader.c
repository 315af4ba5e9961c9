#include "src/redis/reader.h"

#include <hiredis/hiredis.h>
#include <stdio.h>

#include "src/base/memory.h"

#if HIREDIS_MAJOR >= 1
typedef size_t array_length;
#else
typedef int array_length;
#endif

#define QUOTED(token) #token
#define DIGITS(number) QUOTED(number)

enum {
    FEED_SIZE = 16 * 1024, /* hiredis moves what is unread after each reply, so large feeds cost quadratic time */
    KEPT_SIZE = 256 * 1024,
    MAX_LINE_SIZE = 1024 * 1024, /* hiredis scans an unfinished line from its start after each feed */
    MAX_WEIGHT = 1024 * 1024 * 1024,
    VALUE_WEIGHT = 32,
    MAX_RESERVED = 32 * 1024 * 1024, /* what a string may take on its word alone, before its bytes come */
};

/* Returns what hiredis takes for the object that was made, or NULL to stop it. */
static void *deliver(const redisReadTask *task, rq_value *value)
{
    rq_reader *reader = task->privdata;

    value->depth = reader->parser->ridx;
    if (value->depth > RQ_READER_MAX_DEPTH) {
        reader->fault = "the reply is nested too deeply";
        return NULL;
    }
    if (task->type > REDIS_REPLY_ERROR) {
        reader->fault = "the reply is in RESP3, which rq does not speak";
        return NULL;
    }
    reader->weight += VALUE_WEIGHT;
    if (reader->sink) {
        reader->sink->accept(reader->sink, value);
    }
    return reader;
}

static void *on_text(const redisReadTask *task, char *data, size_t size)
{
    rq_reader *reader = task->privdata;
    rq_value value = {.type = RQ_VALUE_STRING, .text = {data, size}};

    if (task->type != REDIS_REPLY_STRING) {
        value.type = task->type == REDIS_REPLY_ERROR ? RQ_VALUE_ERROR : RQ_VALUE_STATUS;
    }
    if (value.type == RQ_VALUE_ERROR && !task->parent) {
        rq_bytes text = size > 0 && data[0] ? value.text : rq_bytes_of("ERR");
        (void)snprintf(reader->refusal, sizeof reader->refusal, "%.*s", RQ_BYTES_PRINT(text));
    }
    return deliver(task, &value);
}

static void *on_array(const redisReadTask *task, array_length length)
{
    return deliver(task, &(rq_value){.type = RQ_VALUE_ARRAY, .number = (int64_t)length});
}

static void *on_integer(const redisReadTask *task, long long number)
{
    return deliver(task, &(rq_value){.type = RQ_VALUE_INTEGER, .number = number});
}

static void *on_nil(const redisReadTask *task)
{
    return deliver(task, &(rq_value){.type = RQ_VALUE_NIL, .number = task->type == REDIS_REPLY_ARRAY ? -1 : 0});
}

#if HIREDIS_MAJOR >= 1
static void *on_double(const redisReadTask *task, double number, char *data, size_t size)
{
    return on_nil(task);
}

static void *on_bool(const redisReadTask *task, int truth)
{
    return on_nil(task);
}
#endif

static redisReplyObjectFunctions callbacks = {
    .createString = on_text,
    .createArray = on_array,
    .createInteger = on_integer,
    .createNil = on_nil,
#if HIREDIS_MAJOR >= 1
    .createDouble = on_double,
    .createBool = on_bool,
#endif
};

static rq_reader_result fail(const char *reason, rq_error *error)
{
    rq_error_set(error, RQ_ERROR_CONNECTION, "%s", reason);
    return RQ_READER_FAILED;
}

static rq_reader_result fail_to_parse(const rq_reader *reader, rq_error *error)
{
    if (reader->fault) {
        return fail(reader->fault, error);
    }
    rq_error_set(error, RQ_ERROR_CONNECTION, "what it sent is not Redis' protocol: %s", reader->parser->errstr);
    return RQ_READER_FAILED;
}

/* What is unread is one unfinished value: a line, or a string behind the short line that gives its size. */
static bool has_endless_line(const redisReader *parser)
{
    return parser->len - parser->pos > MAX_LINE_SIZE && !memmem(parser->buf + parser->pos, VALUE_WEIGHT, "\r\n", 2);
}

static bool holds_part(const rq_reader *reader)
{
    return reader->weight > 0 || reader->missing > 0 || (reader->parser && reader->parser->pos < reader->parser->len);
}

static rq_reader_result finish(rq_reader *reader)
{
    if (reader->weight > KEPT_SIZE && reader->parser->pos == reader->parser->len) {
        redisReaderFree(reader->parser);
        reader->parser = NULL;
    }
    reader->weight = 0;
    return RQ_READER_DONE;
}

/* A reply that is one long string goes straight to the sink, which spares growing hiredis' buffer and a copy. */
static bool begin_long_string(rq_reader *reader, rq_sink *sink)
{
    rq_bytes input = reader->input;
    size_t size = 0, end = 1;

    if (!sink || !sink->reserve || input.size == 0 || input.data[0] != '$' || holds_part(reader)) {
        return false;
    }
    for (; end < input.size && size <= MAX_RESERVED && input.data[end] >= '0' && input.data[end] <= '9'; end++) {
        size = size * 10 + (size_t)(input.data[end] - '0');
    }
    if (size < FEED_SIZE || size > MAX_RESERVED || input.size < end + 2 || memcmp(input.data + end, "\r\n", 2) != 0) {
        return false;
    }
    reader->room = sink->reserve(sink, size);
    reader->missing = size + 2;
    reader->input = (rq_bytes){input.data + end + 2, input.size - end - 2};
    return true;
}

static rq_reader_result continue_long_string(rq_reader *reader)
{
    size_t taken = RQ_MIN(reader->input.size, reader->missing);
    size_t kept = reader->missing > 2 ? RQ_MIN(taken, reader->missing - 2) : 0;

    memcpy(reader->room, reader->input.data, kept);
    reader->room += kept;
    reader->missing -= taken;
    reader->input = (rq_bytes){reader->input.data + taken, reader->input.size - taken};
    return reader->missing > 0 ? RQ_READER_HUNGRY : RQ_READER_DONE;
}

rq_reader_result rq_reader_next(rq_reader *reader, rq_sink *sink, rq_error *error)
{
    reader->refusal[0] = '\0';
    if (reader->missing > 0 || begin_long_string(reader, sink)) {
        return continue_long_string(reader);
    }
    if (!reader->parser) {
        reader->parser = redisReaderCreateWithFunctions(&callbacks);
        if (!reader->parser) {
            return fail("out of memory", error);
        }
        reader->parser->privdata = reader;
        reader->parser->maxbuf = KEPT_SIZE;
    }
    reader->sink = sink;
    for (redisReader *parser = reader->parser;;) {
        void *whole = NULL;

        if (parser->pos < parser->len && redisReaderGetReply(parser, &whole) != REDIS_OK) {
            return fail_to_parse(reader, error);
        }
        if (whole) {
            return finish(reader);
        }
        if (reader->weight > MAX_WEIGHT || has_endless_line(parser)) {
            return fail(reader->weight > MAX_WEIGHT ? "the reply is over 1 GB" : "the reply has a line over 1 MB",
                        error);
        }
        size_t size = RQ_MIN(reader->input.size, FEED_SIZE);
        if (size == 0) {
            return RQ_READER_HUNGRY;
        }
        if (redisReaderFeed(parser, reader->input.data, size) != REDIS_OK) {
            return fail("out of memory", error);
        }
        reader->input = (rq_bytes){reader->input.data + size, reader->input.size - size};
        reader->weight += size;
    }
}

bool rq_reader_is_empty(const rq_reader *reader)
{
    return reader->input.size == 0 && !holds_part(reader);
}

void rq_reader_free(rq_reader *reader)
{
    if (reader->parser) {
        redisReaderFree(reader->parser);
    }
    *reader = (rq_reader){0};
}

const char *rq_reader_version(void)
{
    return DIGITS(HIREDIS_MAJOR) "." DIGITS(HIREDIS_MINOR) "." DIGITS(HIREDIS_PATCH);
}
