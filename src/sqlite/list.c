/*
 * A list's elements have consecutive positions from its key's `first`, and are stored in runs of about a page, which
 * makes a batch cost a few rows. The element at a position is in the first run whose `last` is not below it. Trimming
 * never repacks a run, so one may still have bytes of elements that are gone, at either end.
 */
#include <endian.h>
#include <lauxlib.h>

#include "src/sqlite/command.h"

enum { RUN_BYTES = 4000 }; /* a row of this size just fits a page */

static void pack(rq_buffer *run, rq_bytes element)
{
    uint32_t size = htole32((uint32_t)element.size);

    rq_buffer_append(run, (rq_bytes){(const char *)&size, sizeof size});
    rq_buffer_append(run, element);
}

static void require_whole(const rq_command *command, bool condition)
{
    if (!condition) {
        command->keyspace->failure = SQLITE_CORRUPT;
        luaL_error(command->lua, "a list lacks some of its elements");
    }
}

static rq_bytes unpack(const rq_command *command, rq_bytes *run)
{
    uint32_t size = 0;

    require_whole(command, run->size >= sizeof size);
    memcpy(&size, run->data, sizeof size);
    rq_bytes element = {run->data + sizeof size, le32toh(size)};
    require_whole(command, run->size - sizeof size >= element.size);
    *run = (rq_bytes){element.data + element.size, run->size - sizeof size - element.size};
    return element;
}

static void push(const rq_command *command, bool at_front)
{
    rq_key *key = command->key;
    rq_buffer *run = &command->keyspace->scratch;
    int count = command->count - 1;

    rq_key_create(command->keyspace, key, RQ_KEY_LIST);
    key->first -= at_front ? count : 0;
    int64_t position = at_front ? key->first : key->first + key->length;
    for (int done = 0; done < count;) {
        int64_t first = position;
        for (run->size = 0; done < count; done++, position++) {
            rq_bytes element = rq_command_bytes(command, at_front ? count - done : done + 1);
            if (run->size > 0 && run->size + element.size > RUN_BYTES) {
                break;
            }
            pack(run, element);
        }
        rq_sql_change(command->keyspace, "INSERT INTO lists (key, first, last, elements) VALUES (?, ?, ?, ?)", "iiib",
                      key->id, first, position - 1, rq_buffer_bytes(run));
    }
    if (run->size > 2 * (size_t)RUN_BYTES) {
        rq_buffer_free(run);
    }
    rq_key_resize(command->keyspace, key, count);
    rq_command_push_integer(command, key->length);
}

/* Pushes a table of `count` elements, which exist. */
static void push_range(const rq_command *command, int64_t start, int64_t count)
{
    lua_createtable(command->lua, (int)count, 0);
    if (count == 0) {
        return;
    }
    int64_t from = command->key->first + start;
    int64_t wanted = from;
    sqlite3_stmt *runs = rq_sql_query(
        command->keyspace, "SELECT first, last, elements FROM lists WHERE key = ? AND last >= ? ORDER BY last", "ii",
        command->key->id, from);

    while (wanted < from + count) {
        require_whole(command, rq_sql_next(command->keyspace, runs));
        int64_t last = sqlite3_column_int64(runs, 1);
        rq_bytes run = rq_sql_bytes(runs, 2);
        for (int64_t position = sqlite3_column_int64(runs, 0); position <= last && wanted < from + count; position++) {
            rq_bytes element = unpack(command, &run);
            if (position == wanted) {
                rq_command_push_bytes(command, element);
                lua_rawseti(command->lua, -2, (int)(++wanted - from));
            }
        }
    }
    sqlite3_reset(runs);
}

/* Pushes the element, or false. */
static void push_element(const rq_command *command, int64_t index)
{
    if (index < 0 || index >= command->key->length) {
        lua_pushboolean(command->lua, false);
    } else {
        push_range(command, index, 1);
        lua_rawgeti(command->lua, -1, 1);
    }
}

static void keep(const rq_command *command, int64_t start, int64_t count)
{
    rq_keyspace *keyspace = command->keyspace;
    rq_key *key = command->key;

    if (count <= 0) {
        rq_key_delete(keyspace, key);
        return;
    }
    if (start > 0) {
        key->first += start;
        rq_sql_change(keyspace, "DELETE FROM lists WHERE key = ? AND last < ?", "ii", key->id, key->first);
    }
    if (start + count < key->length) {
        int64_t last = key->first + count - 1;
        rq_sql_change(keyspace,
                      "UPDATE lists SET last = ?2 WHERE last > ?2 AND rowid = "
                      "(SELECT rowid FROM lists WHERE key = ?1 AND last >= ?2 ORDER BY last)",
                      "ii", key->id, last);
        rq_sql_change(keyspace, "DELETE FROM lists WHERE key = ? AND last > ?", "ii", key->id, last);
    }
    rq_key_resize(keyspace, key, count - key->length);
}

static void lpush(const rq_command *command)
{
    push(command, true);
}

static void rpush(const rq_command *command)
{
    push(command, false);
}

static void lpop(const rq_command *command)
{
    push_element(command, 0);
    keep(command, 1, command->key->length - 1);
}

static void lindex(const rq_command *command)
{
    int64_t index = command->key->id ? rq_command_integer(command, 1) : 0;

    push_element(command, index < 0 ? index + command->key->length : index);
}

static void lrange(const rq_command *command)
{
    int64_t start = 0;
    int64_t count = rq_command_range(command, &start);

    push_range(command, start, count);
}

static void ltrim(const rq_command *command)
{
    int64_t start = 0;
    int64_t count = rq_command_range(command, &start);

    keep(command, start, count);
    lua_createtable(command->lua, 0, 1);
    lua_pushliteral(command->lua, "OK");
    lua_setfield(command->lua, -2, "ok");
}

const rq_command_row rq_list_commands[] = {
    {"LPUSH", lpush, RQ_KEY_LIST, 2, RQ_COMMAND_ANY, true},
    {"RPUSH", rpush, RQ_KEY_LIST, 2, RQ_COMMAND_ANY, true},
    {"LPOP", lpop, RQ_KEY_LIST, 1, 1, true},
    {"LINDEX", lindex, RQ_KEY_LIST, 2, 2, false},
    {"LRANGE", lrange, RQ_KEY_LIST, 3, 3, false},
    {"LTRIM", ltrim, RQ_KEY_LIST, 3, 3, true},
    {0},
};
