#include <math.h>
#include <stdlib.h>

#include "src/sqlite/command.h"

static double parse_score(const rq_command *command, rq_bytes text)
{
    int64_t whole = 0;
    char *end = NULL;

    if (rq_command_parse_integer(text, &whole)) {
        return (double)whole;
    }
    double score = strtod(text.data, &end);
    rq_command_require(command, text.size > 0 && end == text.data + text.size && !isnan(score), "ERR not a score");
    return score;
}

/* A bound as an inclusive one. `inwards` is the infinity on the side where the range lies. */
static double parse_bound(const rq_command *command, int index, double inwards)
{
    rq_bytes text = rq_command_bytes(command, index);

    if (text.data[0] != '(') {
        return parse_score(command, text);
    }
    double score = parse_score(command, (rq_bytes){text.data + 1, text.size - 1});
    return score == inwards ? NAN : nextafter(score, inwards); /* SQLite binds NAN as NULL, which nothing matches */
}

static double minimum(const rq_command *command)
{
    return parse_bound(command, 1, INFINITY);
}

static double maximum(const rq_command *command)
{
    return parse_bound(command, 2, -INFINITY);
}

static void zadd(const rq_command *command)
{
    rq_keyspace *keyspace = command->keyspace;
    rq_key *key = command->key;
    bool only_new = rq_command_is(command, 1, "NX");
    int first = only_new ? 2 : 1;
    int64_t added = 0;

    rq_command_require(command, (command->count - first) % 2 == 0, "ERR syntax error");
    rq_key_create(keyspace, key, RQ_KEY_ZSET);
    for (int i = first; i < command->count; i += 2) {
        double score = parse_score(command, rq_command_bytes(command, i));
        rq_bytes member = rq_command_bytes(command, i + 1);
        if (rq_sql_change(keyspace, "INSERT OR IGNORE INTO zsets (key, member, score) VALUES (?, ?, ?)", "ibd", key->id,
                          member, score)) {
            added++;
        } else if (!only_new) {
            rq_sql_change(keyspace, "UPDATE zsets SET score = ?3 WHERE key = ?1 AND member = ?2 AND score <> ?3", "ibd",
                          key->id, member, score);
        }
    }
    rq_key_resize(keyspace, key, added);
    rq_command_push_integer(command, added);
}

static void zrem(const rq_command *command)
{
    int64_t removed = 0;

    for (int i = 1; i < command->count && command->key->id; i++) {
        removed += rq_sql_change(command->keyspace, "DELETE FROM zsets WHERE key = ? AND member = ?", "ib",
                                 command->key->id, rq_command_bytes(command, i));
    }
    rq_key_resize(command->keyspace, command->key, -removed);
    rq_command_push_integer(command, removed);
}

static void zremrangebyscore(const rq_command *command)
{
    int64_t removed = rq_sql_change(command->keyspace, "DELETE FROM zsets WHERE key = ? AND score BETWEEN ? AND ?",
                                    "idd", command->key->id, minimum(command), maximum(command));

    rq_key_resize(command->keyspace, command->key, -removed);
    rq_command_push_integer(command, removed);
}

/* Pushes the one number that a query finds, or false. */
static void push_number(const rq_command *command, sqlite3_stmt *row, bool as_text)
{
    if (!rq_sql_next(command->keyspace, row)) {
        lua_pushboolean(command->lua, false);
    } else if (as_text) {
        rq_command_push_bytes(command, rq_command_format(command, sqlite3_column_double(row, 0)));
    } else {
        rq_command_push_integer(command, sqlite3_column_int64(row, 0));
    }
    sqlite3_reset(row);
}

static void zscore(const rq_command *command)
{
    static const char sql[] = "SELECT score FROM zsets WHERE key = ? AND member = ?";

    push_number(command, rq_sql_query(command->keyspace, sql, "ib", command->key->id, rq_command_bytes(command, 1)),
                true);
}

static void zrank(const rq_command *command)
{
    static const char sql[] = "SELECT (SELECT count(*) FROM zsets WHERE key = ?1 AND (score, member) < (it.score, ?2)) "
                              "FROM zsets AS it WHERE key = ?1 AND member = ?2";

    push_number(command, rq_sql_query(command->keyspace, sql, "ib", command->key->id, rq_command_bytes(command, 1)),
                false);
}

static void zcount(const rq_command *command)
{
    static const char sql[] = "SELECT count(*) FROM zsets WHERE key = ? AND score BETWEEN ? AND ?";

    push_number(command,
                rq_sql_query(command->keyspace, sql, "idd", command->key->id, minimum(command), maximum(command)),
                false);
}

/* Puts rows of a member and a score into the table on the stack: the first at `place`, from 0, and each a `step` on. */
static void fill(const rq_command *command, sqlite3_stmt *rows, bool with_scores, int place, int step)
{
    for (; rq_sql_next(command->keyspace, rows); place += step) {
        rq_command_push_bytes(command, rq_sql_bytes(rows, 0));
        lua_rawseti(command->lua, -2, with_scores ? 2 * place + 1 : place + 1);
        if (with_scores) {
            rq_command_push_bytes(command, rq_command_format(command, sqlite3_column_double(rows, 1)));
            lua_rawseti(command->lua, -2, 2 * place + 2);
        }
    }
}

/* SQLite walks to an offset, so this starts from whichever end is nearer. */
static void range_by_rank(const rq_command *command, bool descending)
{
    static const char up[] = "SELECT member, score FROM zsets WHERE key = ? ORDER BY score, member LIMIT ? OFFSET ?";
    static const char down[] =
        "SELECT member, score FROM zsets WHERE key = ? ORDER BY score DESC, member DESC LIMIT ? OFFSET ?";
    bool with_scores = rq_command_is(command, 3, "WITHSCORES");
    int64_t before = 0;
    int64_t count = rq_command_range(command, &before);

    rq_command_require(command, command->count == 3 + with_scores, "ERR syntax error");
    lua_createtable(command->lua, (int)count * (1 + with_scores), 0);
    if (count > 0) {
        int64_t after = command->key->length - before - count;
        bool backwards = after < before;
        sqlite3_stmt *rows = rq_sql_query(command->keyspace, descending != backwards ? down : up, "iii",
                                          command->key->id, count, backwards ? after : before);
        fill(command, rows, with_scores, backwards ? (int)count - 1 : 0, backwards ? -1 : 1);
    }
}

static void zrange(const rq_command *command)
{
    range_by_rank(command, false);
}

static void zrevrange(const rq_command *command)
{
    range_by_rank(command, true);
}

static void zrangebyscore(const rq_command *command)
{
    static const char sql[] = "SELECT member, score FROM zsets WHERE key = ? AND score BETWEEN ? AND ? ORDER BY score, "
                              "member LIMIT ? OFFSET ?";
    bool with_scores = false;
    int64_t offset = 0;
    int64_t limit = -1;

    for (int i = 3; i < command->count; i++) {
        if (rq_command_is(command, i, "WITHSCORES")) {
            with_scores = true;
        } else {
            rq_command_require(command, rq_command_is(command, i, "LIMIT") && i + 2 < command->count,
                               "ERR syntax error");
            offset = rq_command_integer(command, ++i);
            limit = rq_command_integer(command, ++i);
        }
    }
    sqlite3_stmt *rows = rq_sql_query(command->keyspace, sql, "iddii", command->key->id, minimum(command),
                                      maximum(command), offset < 0 ? 0 : limit, offset);
    lua_newtable(command->lua);
    fill(command, rows, with_scores, 0, 1);
}

const rq_command_row rq_zset_commands[] = {
    {"ZADD", zadd, RQ_KEY_ZSET, 3, RQ_COMMAND_ANY, true},
    {"ZREM", zrem, RQ_KEY_ZSET, 2, RQ_COMMAND_ANY, true},
    {"ZREMRANGEBYSCORE", zremrangebyscore, RQ_KEY_ZSET, 3, 3, true},
    {"ZSCORE", zscore, RQ_KEY_ZSET, 2, 2, false},
    {"ZRANK", zrank, RQ_KEY_ZSET, 2, 2, false},
    {"ZCOUNT", zcount, RQ_KEY_ZSET, 3, 3, false},
    {"ZRANGE", zrange, RQ_KEY_ZSET, 3, 4, false},
    {"ZREVRANGE", zrevrange, RQ_KEY_ZSET, 3, 4, false},
    {"ZRANGEBYSCORE", zrangebyscore, RQ_KEY_ZSET, 3, 7, false},
    {0},
};
