#include "src/sqlite/interpreter.h"

#include <lauxlib.h>
#include <locale.h>
#include <lualib.h>

#include "src/base/memory.h"
#include "src/sqlite/command.h"

enum { COLLECT_ABOVE_KB = 4096 };

typedef struct {
    rq_keyspace *keyspace;
    const rq_call *call;
    rq_sink *sink;
    rq_error *error;
    bool refused; /* the script returned an error, which as in Redis undoes nothing */
} transaction;

static void *allocate(void *unused, void *memory, size_t old_size, size_t size)
{
    if (size == 0) {
        free(memory);
        return NULL;
    }
    return rq_memory_resize(memory, size);
}

static int error_reply(lua_State *lua)
{
    lua_createtable(lua, 0, 1);
    lua_pushvalue(lua, 1);
    lua_setfield(lua, -2, "err");
    return 1;
}

void rq_interpreter_start(rq_keyspace *keyspace)
{
    static const lua_CFunction libraries[] = {luaopen_base, luaopen_table, luaopen_string, luaopen_math};
    lua_State *lua = lua_newstate(allocate, NULL);

    for (size_t i = 0; i < RQ_COUNT(libraries); i++) {
        lua_pushcfunction(lua, libraries[i]);
        lua_call(lua, 0, 0);
    }
    lua_newtable(lua);
    rq_command_push_call(lua, keyspace);
    lua_setfield(lua, -2, "call");
    lua_pushcfunction(lua, error_reply);
    lua_setfield(lua, -2, "error_reply");
    lua_setglobal(lua, "redis");
    keyspace->lua = lua;
}

/* Compiles the script on first use, and keeps it in the registry under its address. */
static void push_script(lua_State *lua, const rq_script *script)
{
    lua_pushlightuserdata(lua, (void *)script);
    lua_rawget(lua, LUA_REGISTRYINDEX);
    if (lua_isnil(lua, -1)) {
        if (luaL_loadbuffer(lua, script->source.data, script->source.size, script->name) != 0) {
            lua_error(lua);
        }
        lua_pushlightuserdata(lua, (void *)script);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, LUA_REGISTRYINDEX);
    }
}

static void set_arguments(lua_State *lua, const char *name, const rq_args *args, size_t from, size_t to)
{
    lua_createtable(lua, (int)(to - from), 0);
    for (size_t i = from; i < to; i++) {
        rq_bytes argument = rq_args_at(args, i);
        lua_pushlstring(lua, argument.data, argument.size);
        lua_rawseti(lua, -2, (int)(i - from) + 1);
    }
    lua_setglobal(lua, name);
}

/* Whether the table on the stack has a string under the name. The table keeps it alive. */
static bool get_text(lua_State *lua, const char *name, rq_bytes *text)
{
    lua_getfield(lua, -1, name);
    bool found = lua_type(lua, -1) == LUA_TSTRING;
    if (found) {
        text->data = lua_tolstring(lua, -1, &text->size);
    }
    lua_pop(lua, 1);
    return found;
}

/* Pops a value and gives it to the sink, converted as Redis would. */
static void emit(lua_State *lua, transaction *running, int depth) /* NOLINT(misc-no-recursion) */
{
    rq_value value = {.type = RQ_VALUE_NIL, .depth = depth};
    int type = lua_type(lua, -1);

    if (type == LUA_TSTRING) {
        value.type = RQ_VALUE_STRING;
        value.text.data = lua_tolstring(lua, -1, &value.text.size);
    } else if (type == LUA_TNUMBER) {
        lua_Number number = lua_tonumber(lua, -1);
        value.type = RQ_VALUE_INTEGER;
        value.number = number >= -0x1p63 && number < 0x1p63 ? (int64_t)number : INT64_MIN;
    } else if (type == LUA_TBOOLEAN && lua_toboolean(lua, -1)) {
        value.type = RQ_VALUE_INTEGER;
        value.number = 1;
    } else if (type == LUA_TTABLE) {
        luaL_checkstack(lua, 2, "the reply is too deep");
        value.type = get_text(lua, "err", &value.text)  ? RQ_VALUE_ERROR
                     : get_text(lua, "ok", &value.text) ? RQ_VALUE_STATUS
                                                        : RQ_VALUE_ARRAY;
        value.number = (int64_t)lua_objlen(lua, -1);
    }
    if (value.type == RQ_VALUE_ERROR && depth == 0) {
        running->refused = !rq_error_set(running->error, RQ_ERROR_SERVER, "%.*s", RQ_BYTES_PRINT(value.text));
    }
    running->sink->accept(running->sink, &value);
    for (int i = 1; value.type == RQ_VALUE_ARRAY && i <= value.number; i++) {
        lua_rawgeti(lua, -1, i);
        if (lua_isnil(lua, -1)) {
            lua_pop(lua, 1);
            break;
        }
        emit(lua, running, depth + 1);
    }
    lua_pop(lua, 1);
}

static int transact(lua_State *lua)
{
    transaction *running = lua_touserdata(lua, 1);
    const rq_call *call = running->call;

    rq_keyspace_begin(running->keyspace, call->read_only);
    if (call->script) {
        set_arguments(lua, "KEYS", &call->args, 0, call->key_count);
        set_arguments(lua, "ARGV", &call->args, call->key_count, rq_args_count(&call->args));
        push_script(lua, call->script);
        lua_call(lua, 0, 1);
        emit(lua, running, 0);
    } else {
        rq_hash_fetch(running->keyspace, &call->args, running->sink);
    }
    rq_keyspace_commit(running->keyspace);
    return 0;
}

bool rq_interpreter_run(rq_keyspace *keyspace, const rq_call *call, rq_sink *sink, rq_error *error)
{
    lua_State *lua = keyspace->lua;
    transaction running = {keyspace, call, sink, error, false};

    /* Lua reads and writes numbers, and compares strings, by the locale, which PHP code can set. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t previous = uselocale(plain);
    bool raised = lua_cpcall(lua, transact, &running) != 0;
    uselocale(previous);
    freelocale(plain);

    if (raised) {
        const char *message = lua_tostring(lua, -1);
        rq_error_set(error, RQ_ERROR_SERVER, "%s", message ? message : "A script failed");
        lua_pop(lua, 1);
        rq_keyspace_roll_back(keyspace);
    }
    lua_pushnil(lua);
    lua_setglobal(lua, "ARGV");
    if (lua_gc(lua, LUA_GCCOUNT, 0) > COLLECT_ABOVE_KB) {
        lua_gc(lua, LUA_GCCOLLECT, 0);
    }
    return !raised && !running.refused;
}
