#ifndef RQ_SQLITE_COMMAND_H
#define RQ_SQLITE_COMMAND_H

#include "src/base/args.h"
#include "src/base/sink.h"
#include "src/sqlite/key.h"

/* One redis.call(). Its arguments are on Lua's stack, and are counted from 0, the key. */
typedef struct {
    rq_keyspace *keyspace;
    lua_State *lua;
    int count;
    rq_key *key; /* found already, if the command is for one type */
} rq_command;

/* A command that scripts may use. `run` pushes its reply. */
typedef struct {
    const char *name;
    void (*run)(const rq_command *command);
    rq_key_type type; /* or 0 for any */
    int least, most;  /* arguments; RQ_COMMAND_ANY for no limit */
    bool writes;
} rq_command_row;

enum { RQ_COMMAND_ANY = INT32_MAX };

/* Each ends with a zeroed row. */
extern const rq_command_row rq_list_commands[], rq_hash_commands[], rq_zset_commands[];

/* Pushes the function redis.call, bound to a keyspace that outlives it. */
void rq_command_push_call(lua_State *lua, rq_keyspace *keyspace);

/* Valid until the command returns, and terminated. */
rq_bytes rq_command_bytes(const rq_command *command, int index);
int64_t rq_command_integer(const rq_command *command, int index);
bool rq_command_is(const rq_command *command, int index, const char *word);

/* The elements that arguments 1 and 2 select as Redis' start and stop. Returns how many there are. */
int64_t rq_command_range(const rq_command *command, int64_t *start);

/* Raises the error. */
void rq_command_require(const rq_command *command, bool condition, const char *error);

/* Whether the bytes are an integer as Redis would write it. */
bool rq_command_parse_integer(rq_bytes text, int64_t *number);

/* A number as Redis would write it, valid until the keyspace's scratch buffer is used again. */
rq_bytes rq_command_format(const rq_command *command, double number);

static inline void rq_command_push_bytes(const rq_command *command, rq_bytes bytes)
{
    lua_pushlstring(command->lua, bytes.data, bytes.size);
}

static inline void rq_command_push_integer(const rq_command *command, int64_t number)
{
    lua_pushnumber(command->lua, (lua_Number)number);
}

/* HMGET straight into a sink, which spares large bodies a copy in Lua. */
void rq_hash_fetch(rq_keyspace *keyspace, const rq_args *args, rq_sink *sink);

#endif
