#include "src/sqlite/key.h"

#include <lauxlib.h>

#include "src/base/clock.h"

/* The most rows that one deletion or sweep frees, since every other writer waits meanwhile. */
enum { ROWS_AT_ONCE = 2000 };

static const struct {
    const char *all, *some;
} deletions[] = {
    [RQ_KEY_LIST] = {"DELETE FROM lists WHERE key = ?",
                     "DELETE FROM lists WHERE rowid IN (SELECT rowid FROM lists WHERE key = ? LIMIT ?)"},
    [RQ_KEY_HASH] = {"DELETE FROM hashes WHERE key = ?",
                     "DELETE FROM hashes WHERE rowid IN (SELECT rowid FROM hashes WHERE key = ? LIMIT ?)"},
    [RQ_KEY_ZSET] = {"DELETE FROM zsets WHERE key = ?",
                     "DELETE FROM zsets WHERE key = ?1 AND member IN "
                     "(SELECT member FROM zsets WHERE key = ?1 ORDER BY member LIMIT ?2)"},
};

/* FNV-1a. Processes that share a file must agree on it. */
uint32_t rq_key_hash(rq_bytes name)
{
    uint32_t hash = 2166136261U;

    for (size_t i = 0; i < name.size; i++) {
        hash = (hash ^ (unsigned char)name.data[i]) * 16777619U;
    }
    return hash;
}

static void mark_absent(rq_key *key)
{
    *key = (rq_key){.name = key->name, .loaded = true};
}

static void remove_row(rq_keyspace *keyspace, int64_t id)
{
    rq_sql_change(keyspace, "DELETE FROM keys WHERE id = ?", "i", id);
}

/* Frees the name, and leaves the rest to later sweeps. */
static void abandon(rq_keyspace *keyspace, int64_t id)
{
    rq_sql_change(keyspace, "UPDATE keys SET name = NULL WHERE id = ?", "i", id);
    keyspace->next_sweep_ns = 0;
}

static rq_key_type read_type(rq_keyspace *keyspace, sqlite3_stmt *row, int column)
{
    int type = sqlite3_column_int(row, column);

    if (type < RQ_KEY_LIST || type > RQ_KEY_ZSET) {
        keyspace->failure = SQLITE_CORRUPT;
        luaL_error(keyspace->lua, "a key has no known type");
    }
    return (rq_key_type)type;
}

static void load(rq_keyspace *keyspace, rq_key *key, rq_bytes name)
{
    sqlite3_stmt *row = rq_sql_query(keyspace, "SELECT id, type, length, first FROM keys WHERE name = ?", "b", name);

    key->name.size = 0;
    rq_buffer_append(&key->name, name);
    mark_absent(key);
    if (rq_sql_next(keyspace, row)) {
        key->id = sqlite3_column_int64(row, 0);
        key->type = read_type(keyspace, row, 1);
        key->length = sqlite3_column_int64(row, 2);
        key->first = sqlite3_column_int64(row, 3);
        sqlite3_reset(row);
    }
}

rq_key *rq_key_find(rq_keyspace *keyspace, rq_bytes name)
{
    rq_key *key = &keyspace->keys[rq_key_hash(name) % RQ_KEYSPACE_KEYS];

    if (!key->loaded || !rq_bytes_equal(rq_buffer_bytes(&key->name), name)) {
        rq_key_save(keyspace, key);
        load(keyspace, key, name);
    }
    return key;
}

rq_key *rq_key_find_as(rq_keyspace *keyspace, rq_bytes name, rq_key_type type)
{
    rq_key *key = rq_key_find(keyspace, name);

    if (key->id && key->type != type) {
        luaL_error(keyspace->lua, "WRONGTYPE the key holds another type of value");
    }
    return key;
}

void rq_key_create(rq_keyspace *keyspace, rq_key *key, rq_key_type type)
{
    rq_bytes name = rq_buffer_bytes(&key->name);

    if (key->id) {
        return;
    }
    rq_sql_change(keyspace, "INSERT INTO keys (name, type, length, first) VALUES (?, ?, 0, 0)", "bi", name,
                  (int64_t)type);
    key->id = sqlite3_last_insert_rowid(keyspace->handle);
    key->type = type;
    if (type == RQ_KEY_ZSET) {
        *(uint32_t *)rq_buffer_extend(&keyspace->new_zsets, sizeof(uint32_t)) = rq_key_hash(name);
    }
}

void rq_key_resize(rq_keyspace *keyspace, rq_key *key, int64_t change)
{
    key->length += change;
    key->changed |= change != 0;
    if (key->id && key->length == 0) {
        remove_row(keyspace, key->id);
        mark_absent(key);
    }
}

void rq_key_delete(rq_keyspace *keyspace, rq_key *key)
{
    if (key->length > ROWS_AT_ONCE) {
        abandon(keyspace, key->id);
    } else if (key->id) {
        rq_sql_change(keyspace, deletions[key->type].all, "i", key->id);
        remove_row(keyspace, key->id);
    }
    mark_absent(key);
}

void rq_key_save(rq_keyspace *keyspace, rq_key *key)
{
    if (key->changed) {
        rq_sql_change(keyspace, "UPDATE keys SET length = ?, first = ? WHERE id = ?", "iii", key->length, key->first,
                      key->id);
        key->changed = false;
    }
}

void rq_key_sweep(rq_keyspace *keyspace)
{
    int64_t now_ns = rq_clock_ns();

    if (now_ns < keyspace->next_sweep_ns) {
        return;
    }
    for (int64_t allowed = ROWS_AT_ONCE; allowed > 0; allowed--) {
        sqlite3_stmt *row = rq_sql_query(keyspace, "SELECT id, type FROM keys WHERE name IS NULL", "");
        if (!rq_sql_next(keyspace, row)) {
            keyspace->next_sweep_ns = now_ns + RQ_SECOND_NS;
            return;
        }
        int64_t id = sqlite3_column_int64(row, 0);
        rq_key_type type = read_type(keyspace, row, 1);
        sqlite3_reset(row);

        allowed -= rq_sql_change(keyspace, deletions[type].some, "ii", id, allowed);
        if (allowed > 0) {
            remove_row(keyspace, id);
        }
    }
}
