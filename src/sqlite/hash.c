#include "src/sqlite/command.h"

/* The statement, on the field's row and for the caller to reset; or NULL. */
static sqlite3_stmt *find_field(rq_keyspace *keyspace, const rq_key *key, rq_bytes field)
{
    if (!key->id) {
        return NULL;
    }
    sqlite3_stmt *row =
        rq_sql_query(keyspace, "SELECT value FROM hashes WHERE key = ? AND field = ?", "ib", key->id, field);
    return rq_sql_next(keyspace, row) ? row : NULL;
}

/* Returns whether the field is new. */
static bool set_field(const rq_command *command, rq_bytes field, rq_bytes value)
{
    rq_keyspace *keyspace = command->keyspace;
    rq_key *key = command->key;

    if (key->id && rq_sql_change(keyspace, "UPDATE hashes SET value = ? WHERE key = ? AND field = ?", "bib", value,
                                 key->id, field)) {
        return false;
    }
    rq_key_create(keyspace, key, RQ_KEY_HASH);
    rq_sql_change(keyspace, "INSERT INTO hashes (key, field, value) VALUES (?, ?, ?)", "ibb", key->id, field, value);
    rq_key_resize(keyspace, key, 1);
    return true;
}

static void push_field(const rq_command *command, int index)
{
    sqlite3_stmt *row = find_field(command->keyspace, command->key, rq_command_bytes(command, index));

    if (row) {
        rq_command_push_bytes(command, rq_sql_bytes(row, 0));
        sqlite3_reset(row);
    } else {
        lua_pushboolean(command->lua, false);
    }
}

static void hget(const rq_command *command)
{
    push_field(command, 1);
}

static void hmget(const rq_command *command)
{
    lua_createtable(command->lua, command->count - 1, 0);
    for (int i = 1; i < command->count; i++) {
        push_field(command, i);
        lua_rawseti(command->lua, -2, i);
    }
}

static void hgetall(const rq_command *command)
{
    sqlite3_stmt *rows =
        rq_sql_query(command->keyspace, "SELECT field, value FROM hashes WHERE key = ?", "i", command->key->id);

    lua_createtable(command->lua, 2 * (int)command->key->length, 0);
    for (int filled = 0; rq_sql_next(command->keyspace, rows);) {
        for (int column = 0; column < 2; column++) {
            rq_command_push_bytes(command, rq_sql_bytes(rows, column));
            lua_rawseti(command->lua, -2, ++filled);
        }
    }
}

static void hset(const rq_command *command)
{
    int64_t added = 0;

    rq_command_require(command, command->count % 2 == 1, "ERR wrong number of arguments");
    for (int i = 1; i < command->count; i += 2) {
        added += set_field(command, rq_command_bytes(command, i), rq_command_bytes(command, i + 1));
    }
    rq_command_push_integer(command, added);
}

static void hdel(const rq_command *command)
{
    int64_t removed = 0;

    for (int i = 1; i < command->count && command->key->id; i++) {
        removed += rq_sql_change(command->keyspace, "DELETE FROM hashes WHERE key = ? AND field = ?", "ib",
                                 command->key->id, rq_command_bytes(command, i));
    }
    rq_key_resize(command->keyspace, command->key, -removed);
    rq_command_push_integer(command, removed);
}

static void hincrby(const rq_command *command)
{
    rq_bytes field = rq_command_bytes(command, 1);
    int64_t change = rq_command_integer(command, 2);
    int64_t number = 0;
    sqlite3_stmt *row = find_field(command->keyspace, command->key, field);
    bool is_integer = !row || rq_command_parse_integer(rq_sql_bytes(row, 0), &number);
    rq_buffer *digits = &command->keyspace->scratch;

    sqlite3_reset(row);
    rq_command_require(command, is_integer, "ERR the field is not an integer");
    rq_command_require(command, !__builtin_add_overflow(number, change, &number), "ERR overflow");
    digits->size = 0;
    rq_buffer_append_integer(digits, number);
    set_field(command, field, rq_buffer_bytes(digits));
    rq_command_push_integer(command, number);
}

void rq_hash_fetch(rq_keyspace *keyspace, const rq_args *args, rq_sink *sink)
{
    const rq_key *key = rq_key_find_as(keyspace, rq_args_at(args, 0), RQ_KEY_HASH);

    sink->accept(sink, &(rq_value){.type = RQ_VALUE_ARRAY, .number = (int64_t)rq_args_count(args) - 1});
    for (size_t i = 1; i < rq_args_count(args); i++) {
        sqlite3_stmt *row = find_field(keyspace, key, rq_args_at(args, i));
        rq_value value = {.type = RQ_VALUE_NIL, .depth = 1};
        if (row) {
            value.type = RQ_VALUE_STRING;
            value.text = rq_sql_bytes(row, 0);
        }
        sink->accept(sink, &value);
        sqlite3_reset(row);
    }
}

const rq_command_row rq_hash_commands[] = {
    {"HGET", hget, RQ_KEY_HASH, 2, 2, false},
    {"HMGET", hmget, RQ_KEY_HASH, 2, RQ_COMMAND_ANY, false},
    {"HGETALL", hgetall, RQ_KEY_HASH, 1, 1, false},
    {"HSET", hset, RQ_KEY_HASH, 3, RQ_COMMAND_ANY, true},
    {"HDEL", hdel, RQ_KEY_HASH, 2, RQ_COMMAND_ANY, true},
    {"HINCRBY", hincrby, RQ_KEY_HASH, 3, 3, true},
    {0},
};
