#include "src/sqlite/command.h"

#include <lauxlib.h>
#include <math.h>
#include <stdio.h>
#include <strings.h>

#include "src/base/memory.h"

enum { FIRST_ARGUMENT = 2 }; /* on Lua's stack, after the command's name */

void rq_command_require(const rq_command *command, bool condition, const char *error)
{
    if (!condition) {
        luaL_error(command->lua, "%s in %s", error, lua_tostring(command->lua, 1));
    }
}

static bool is_whole(double number)
{
    return fabs(number) < 1e17 && number == (double)(int64_t)number;
}

rq_bytes rq_command_format(const rq_command *command, double number)
{
    enum { LONGEST = 32 };
    rq_buffer *text = &command->keyspace->scratch;

    text->size = 0;
    if (is_whole(number)) {
        rq_buffer_append_integer(text, (int64_t)number);
    } else {
        char *digits = rq_buffer_extend(text, LONGEST);
        text->size = (size_t)snprintf(digits, LONGEST, "%.17g", number);
    }
    return rq_buffer_bytes(text);
}

bool rq_command_parse_integer(rq_bytes text, int64_t *number)
{
    size_t sign = text.size > 0 && text.data[0] == '-';

    if (text.size == sign || (text.data[sign] == '0' && text.size > 1)) {
        return false;
    }
    *number = 0;
    for (size_t i = sign; i < text.size; i++) {
        int digit = text.data[i] - '0';
        if (digit < 0 || digit > 9 || __builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, sign ? -digit : digit, number)) {
            return false;
        }
    }
    return true;
}

rq_bytes rq_command_bytes(const rq_command *command, int index)
{
    rq_bytes bytes;

    bytes.data = lua_tolstring(command->lua, FIRST_ARGUMENT + index, &bytes.size);
    return bytes;
}

int64_t rq_command_integer(const rq_command *command, int index)
{
    int64_t number = 0;

    rq_command_require(command, rq_command_parse_integer(rq_command_bytes(command, index), &number),
                       "ERR not an integer");
    return number;
}

bool rq_command_is(const rq_command *command, int index, const char *word)
{
    return index < command->count && strcasecmp(rq_command_bytes(command, index).data, word) == 0;
}

int64_t rq_command_range(const rq_command *command, int64_t *start)
{
    int64_t length = command->key->length;
    int64_t from = rq_command_integer(command, 1);
    int64_t to = rq_command_integer(command, 2);

    *start = from < 0 ? RQ_MAX(from + length, 0) : from;
    to = to < 0 ? to + length : RQ_MIN(to, length - 1);
    return to < *start ? 0 : to - *start + 1;
}

static void del(const rq_command *command)
{
    int64_t deleted = 0;

    for (int i = 0; i < command->count; i++) {
        rq_key *key = rq_key_find(command->keyspace, rq_command_bytes(command, i));
        deleted += key->id != 0;
        rq_key_delete(command->keyspace, key);
    }
    rq_command_push_integer(command, deleted);
}

static void exists(const rq_command *command)
{
    int64_t found = 0;

    for (int i = 0; i < command->count; i++) {
        found += rq_key_find(command->keyspace, rq_command_bytes(command, i))->id != 0;
    }
    rq_command_push_integer(command, found);
}

static void time_now(const rq_command *command)
{
    int64_t parts[] = {command->keyspace->now_us / 1000000, command->keyspace->now_us % 1000000};

    lua_createtable(command->lua, 2, 0);
    for (int i = 0; i < 2; i++) {
        rq_command_push_bytes(command, rq_command_format(command, (double)parts[i]));
        lua_rawseti(command->lua, -2, i + 1);
    }
}

static void length(const rq_command *command)
{
    rq_command_push_integer(command, command->key->length);
}

static const rq_command_row key_commands[] = {
    {"DEL", del, 0, 1, RQ_COMMAND_ANY, true},        {"UNLINK", del, 0, 1, RQ_COMMAND_ANY, true},
    {"EXISTS", exists, 0, 1, RQ_COMMAND_ANY, false}, {"TIME", time_now, 0, 0, 0, false},
    {"LLEN", length, RQ_KEY_LIST, 1, 1, false},      {"HLEN", length, RQ_KEY_HASH, 1, 1, false},
    {"ZCARD", length, RQ_KEY_ZSET, 1, 1, false},     {0},
};

static int call(lua_State *lua)
{
    rq_command command = {lua_touserdata(lua, lua_upvalueindex(1)), lua, lua_gettop(lua) - 1, NULL};

    luaL_checkstring(lua, 1);
    lua_pushvalue(lua, 1);
    lua_rawget(lua, lua_upvalueindex(2));
    const rq_command_row *row = lua_touserdata(lua, -1);
    if (!row) {
        return luaL_error(lua, "ERR the file store has no command %s", lua_tostring(lua, 1));
    }
    rq_command_require(&command, command.count >= row->least && command.count <= row->most,
                       "ERR wrong number of arguments");
    rq_command_require(&command, !row->writes || !command.keyspace->read_only, "ERR a read-only script wrote");

    for (int i = FIRST_ARGUMENT; i < FIRST_ARGUMENT + command.count; i++) {
        int type = lua_type(lua, i);
        if (type == LUA_TNUMBER) { /* Lua's own conversion keeps only 14 digits */
            rq_command_push_bytes(&command, rq_command_format(&command, lua_tonumber(lua, i)));
            lua_replace(lua, i);
        } else if (type != LUA_TSTRING) {
            luaL_typerror(lua, i, "string or number");
        }
    }
    if (row->type) {
        command.key = rq_key_find_as(command.keyspace, rq_command_bytes(&command, 0), row->type);
    }
    row->run(&command);
    return 1;
}

void rq_command_push_call(lua_State *lua, rq_keyspace *keyspace)
{
    static const rq_command_row *const tables[] = {key_commands, rq_list_commands, rq_hash_commands, rq_zset_commands};

    lua_pushlightuserdata(lua, keyspace);
    lua_newtable(lua);
    for (size_t i = 0; i < RQ_COUNT(tables); i++) {
        for (const rq_command_row *row = tables[i]; row->name; row++) {
            lua_pushlightuserdata(lua, (void *)row);
            lua_setfield(lua, -2, row->name);
        }
    }
    lua_pushcclosure(lua, call, 2);
}
