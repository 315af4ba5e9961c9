#include "src/base/reply.h"

#include "src/base/memory.h"

typedef struct {
    rq_value_type type;
    int64_t number; /* an integer, or where the text starts */
    size_t size;
} item;

static void accept_value(rq_sink *sink, const rq_value *value)
{
    rq_reply *reply = (rq_reply *)sink;

    if (value->type == RQ_VALUE_ARRAY) {
        return;
    }
    item *added = rq_buffer_extend(&reply->items, sizeof *added);
    if (value->type == RQ_VALUE_NIL || value->type == RQ_VALUE_INTEGER) {
        *added = (item){value->type, value->number, 0};
    } else {
        *added = (item){value->type, (int64_t)reply->bytes.size, value->text.size};
        rq_buffer_append(&reply->bytes, value->text);
    }
}

rq_sink *rq_reply_start(rq_reply *reply)
{
    reply->sink.accept = accept_value;
    reply->items.size = reply->bytes.size = reply->position = 0;
    return &reply->sink;
}

void rq_reply_free(rq_reply *reply)
{
    rq_buffer_free(&reply->items);
    rq_buffer_free(&reply->bytes);
    reply->position = 0;
}

size_t rq_reply_left(const rq_reply *reply)
{
    return reply->items.size / sizeof(item) - reply->position;
}

static item upcoming(const rq_reply *reply)
{
    return rq_reply_left(reply) > 0 ? ((const item *)(const void *)reply->items.data)[reply->position] : (item){0};
}

rq_value_type rq_reply_peek(const rq_reply *reply)
{
    return upcoming(reply).type;
}

rq_bytes rq_reply_bytes(rq_reply *reply)
{
    item next = upcoming(reply);

    reply->position += rq_reply_left(reply) > 0;
    if (next.type == RQ_VALUE_NIL || next.type == RQ_VALUE_INTEGER) {
        return (rq_bytes){0};
    }
    return (rq_bytes){next.size > 0 ? reply->bytes.data + next.number : "", next.size};
}

int64_t rq_reply_integer(rq_reply *reply)
{
    item next = upcoming(reply);
    rq_bytes text = rq_reply_bytes(reply);

    return next.type == RQ_VALUE_INTEGER ? next.number : rq_bytes_to_integer(text);
}

int64_t rq_reply_milliseconds(rq_reply *reply)
{
    const int64_t most = INT64_C(8000000000000); /* the year 2223 */
    int64_t ms = rq_reply_integer(reply);

    return RQ_CLAMP(ms, -most, most);
}
