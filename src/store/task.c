#include "src/store/task.h"

#include "src/base/id.h"

enum {
    VERSION = 1,
    AT_ADDED = 1,
    AT_DUE = 7,
    AT_UID = 13,
    AT_FLAGS = 29,
    AT_PRIORITY = 30,
    AT_ENCODING = 31,
    AT_FAILURES = 32,
    AT_CRASHES = 35,
    AT_RELEASES = 38,
    AT_BODY_SIZE = 41,
    AT_TAIL_SIZE = 45,
    HEADER_SIZE = 47,
    FIELD_HEAD_SIZE = 3,
    PRIORITY_BIAS = 128,
};

enum { FLAG_APART = 2, FLAG_TRACKED = 4 };

static int64_t read_number(const char *bytes, int width)
{
    int64_t number = 0;

    for (int i = 0; i < width; i++) {
        number = number << 8 | (unsigned char)bytes[i];
    }
    return number;
}

static void write_number(char *bytes, int width, uint64_t number)
{
    for (int i = width - 1; i >= 0; i--, number >>= 8) {
        bytes[i] = (char)(number & 0xff);
    }
}

static void read_field(rq_task *task, char tag, rq_bytes value)
{
    switch (tag) {
    case 'i':
        task->id = value;
        break;
    case 'g':
        task->group = value;
        break;
    case 'd':
        task->debounce = value;
        break;
    case 'e':
        task->error = value;
        break;
    case 'k':
        task->keep_ms = rq_bytes_to_integer(value);
        break;
    case 'a':
        task->max_attempts = rq_bytes_to_integer(value);
        break;
    case 't':
        task->timeout_ms = rq_bytes_to_integer(value);
        break;
    default:
        break;
    }
}

bool rq_task_parse_done(rq_task *task, rq_bytes stored, rq_bytes *result)
{
    const char *at = stored.data;

    if (stored.size < HEADER_SIZE || at[0] != VERSION) {
        return false;
    }
    size_t head_size = HEADER_SIZE + (size_t)read_number(at + AT_TAIL_SIZE, 2);
    if (head_size > stored.size) {
        return false;
    }
    *task = (rq_task){
        .uid = {at + AT_UID, RQ_ID_SIZE},
        .priority = (unsigned char)at[AT_PRIORITY] - PRIORITY_BIAS,
        .added_ms = read_number(at + AT_ADDED, 6),
        .due_ms = read_number(at + AT_DUE, 6),
        .failures = read_number(at + AT_FAILURES, 3),
        .crashes = read_number(at + AT_CRASHES, 3),
        .releases = read_number(at + AT_RELEASES, 3),
        .apart = at[AT_FLAGS] & FLAG_APART,
        .encoding = at[AT_ENCODING],
        .body.size = (size_t)read_number(at + AT_BODY_SIZE, 4),
    };
    for (size_t field = HEADER_SIZE; field + FIELD_HEAD_SIZE <= head_size;) {
        rq_bytes value = {at + field + FIELD_HEAD_SIZE, (size_t)read_number(at + field + 1, 2)};
        if (field + FIELD_HEAD_SIZE + value.size > head_size) {
            return false;
        }
        read_field(task, at[field], value);
        field += FIELD_HEAD_SIZE + value.size;
    }
    *result = (rq_bytes){at + head_size, stored.size - head_size};
    return true;
}

bool rq_task_parse(rq_task *task, rq_bytes element)
{
    rq_bytes rest;

    if (!rq_task_parse_done(task, element, &rest) || rest.size != (task->apart ? 0 : task->body.size) + 1) {
        *task = (rq_task){.uid = rq_bytes_of("damaged"), .encoding = '?', .body = element};
        return false;
    }
    task->body.data = task->apart ? NULL : rest.data;
    return true;
}

void rq_task_write_stamp(rq_buffer *element, const rq_task *task)
{
    char *stamp = rq_buffer_extend(element, AT_UID);

    stamp[0] = VERSION;
    write_number(stamp + AT_ADDED, 6, (uint64_t)task->added_ms);
    write_number(stamp + AT_DUE, 6, (uint64_t)task->due_ms);
}

static size_t start_field(rq_buffer *element, char tag)
{
    *(char *)rq_buffer_extend(element, FIELD_HEAD_SIZE) = tag;
    return element->size;
}

/* For the field or tail that began at `start`, and whose size comes just before it. */
static void write_size(rq_buffer *element, size_t start)
{
    write_number(element->data + start - 2, 2, element->size - start);
}

static void write_text_field(rq_buffer *element, char tag, rq_bytes value)
{
    if (value.size > 0) {
        size_t start = start_field(element, tag);
        rq_buffer_append(element, value);
        write_size(element, start);
    }
}

static void write_number_field(rq_buffer *element, char tag, int64_t value)
{
    if (value > 0) {
        size_t start = start_field(element, tag);
        rq_buffer_append_integer(element, value);
        write_size(element, start);
    }
}

static bool is_tracked(const rq_task *task)
{
    return task->id.size > 0 || task->group.size > 0 || task->debounce.size > 0;
}

bool rq_task_is_plain(const rq_task *task)
{
    return !is_tracked(task) && !task->apart && task->priority == 0;
}

void rq_task_write(rq_buffer *element, const rq_task *task)
{
    char header[HEADER_SIZE] = {0};

    memcpy(header + AT_UID, task->uid.data, RQ_ID_SIZE);
    header[AT_FLAGS] = (char)((task->apart ? FLAG_APART : 0) | (is_tracked(task) ? FLAG_TRACKED : 0));
    header[AT_PRIORITY] = (char)(task->priority + PRIORITY_BIAS);
    header[AT_ENCODING] = task->encoding;
    write_number(header + AT_BODY_SIZE, 4, task->body.size);
    rq_buffer_append(element, (rq_bytes){header + AT_UID, HEADER_SIZE - AT_UID});

    size_t tail = element->size;
    write_text_field(element, 'i', task->id);
    write_text_field(element, 'g', task->group);
    write_text_field(element, 'd', task->debounce);
    write_number_field(element, 'k', task->keep_ms);
    write_number_field(element, 'a', task->max_attempts);
    write_number_field(element, 't', task->timeout_ms);
    write_size(element, tail);

    if (!task->apart) {
        rq_buffer_append(element, task->body);
    }
    /* Lua 5.1 hashes only a few bytes of a long string, the last among them. Like bodies would all collide. */
    const char *counter = task->uid.data + RQ_ID_SIZE - 2;
    *(char *)rq_buffer_extend(element, 1) = (char)(counter[0] * 62 + counter[1]);
}
