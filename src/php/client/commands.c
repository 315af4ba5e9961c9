/* The table of commands. Client.stub.php declares each method's types, and draft.h explains the patterns. */

#include "src/php/client/exchange.h"
#include "src/php/client/writers.h"

static zend_never_inline void run(INTERNAL_FUNCTION_PARAMETERS, const char *verb, const char *pattern, rq_writer *write,
                                  rq_shape shape)
{
    rq_client *client = RQ_THIS(rq_client);
    rq_draft draft;

    if (!rq_draft_begin(&draft, &client->session, execute_data, rq_bytes_of(verb), shape)) {
        return;
    }
    draft.prefix = client->prefix;
    if (write) {
        write(&draft);
    } else {
        rq_write_pattern(&draft, pattern);
    }
    if (!rq_draft_end(&draft)) {
        RETURN_FALSE;
    }
    if (client->in_multi || client->in_pipeline) {
        RETURN_OBJ_COPY(&client->std);
    }
    rq_exchange_run(&client->session, false, return_value);
}

/* clang-format off */
#define COMMAND(method, verb, pattern, shape) \
    ZEND_METHOD(Rq_Client, method) { run(execute_data, return_value, verb, pattern, NULL, RQ_SHAPE_##shape); }
#define IRREGULAR(method, verb, writer, shape) \
    ZEND_METHOD(Rq_Client, method) { run(execute_data, return_value, verb, NULL, writer, RQ_SHAPE_##shape); }

/* Server */
IRREGULAR(auth, "AUTH", rq_write_auth, PLAIN)
COMMAND(select, "SELECT", "n", PLAIN)
COMMAND(ping, "PING", "?", PLAIN)
COMMAND(echo, "ECHO", "v", PLAIN)
COMMAND(info, "INFO", "v*", INFO)
IRREGULAR(config, "CONFIG", rq_write_config, PLAIN)
IRREGULAR(client, "CLIENT", rq_write_client, PLAIN)
COMMAND(dbSize, "DBSIZE", "", PLAIN)
IRREGULAR(flushDB, "FLUSHDB", rq_write_flush, PLAIN)
IRREGULAR(flushAll, "FLUSHALL", rq_write_flush, PLAIN)
COMMAND(swapdb, "SWAPDB", "nn", PLAIN)
COMMAND(time, "TIME", "", PLAIN)
COMMAND(wait, "WAIT", "nn", PLAIN)

/* Keys */
COMMAND(del, "DEL", "k*", PLAIN)
COMMAND(delete, "DEL", "k*", PLAIN)
COMMAND(unlink, "UNLINK", "k*", PLAIN)
COMMAND(exists, "EXISTS", "k*", PLAIN)
COMMAND(touch, "TOUCH", "k*", PLAIN)
COMMAND(type, "TYPE", "k", TYPE)
COMMAND(keys, "KEYS", "k", PLAIN)
COMMAND(randomKey, "RANDOMKEY", "", PLAIN)
COMMAND(rename, "RENAME", "kk", PLAIN)
COMMAND(renameNx, "RENAMENX", "kk", BOOL)
COMMAND(copy, "COPY", "kko", BOOL)
COMMAND(move, "MOVE", "kn", BOOL)
COMMAND(expire, "EXPIRE", "kn?", BOOL)
COMMAND(expireAt, "EXPIREAT", "kn?", BOOL)
COMMAND(pexpire, "PEXPIRE", "kn?", BOOL)
COMMAND(pexpireAt, "PEXPIREAT", "kn?", BOOL)
COMMAND(persist, "PERSIST", "k", BOOL)
COMMAND(ttl, "TTL", "k", PLAIN)
COMMAND(pttl, "PTTL", "k", PLAIN)
COMMAND(expiretime, "EXPIRETIME", "k", PLAIN)
COMMAND(pexpiretime, "PEXPIRETIME", "k", PLAIN)
COMMAND(dump, "DUMP", "k", PLAIN)
COMMAND(restore, "RESTORE", "knvo", PLAIN)
COMMAND(object, "OBJECT", "vk", PLAIN)
COMMAND(sort, "SORT", "ko", PLAIN)
COMMAND(sort_ro, "SORT_RO", "ko", PLAIN)

/* Strings */
COMMAND(get, "GET", "k", PLAIN)
IRREGULAR(set, "SET", rq_write_set, PLAIN)
COMMAND(setex, "SETEX", "knv", PLAIN)
COMMAND(psetex, "PSETEX", "knv", PLAIN)
COMMAND(setnx, "SETNX", "kv", BOOL)
COMMAND(getset, "GETSET", "kv", PLAIN)
COMMAND(getDel, "GETDEL", "k", PLAIN)
COMMAND(getEx, "GETEX", "ko", PLAIN)
COMMAND(mget, "MGET", "k", PLAIN)
COMMAND(mset, "MSET", "P", PLAIN)
COMMAND(msetnx, "MSETNX", "P", BOOL)
IRREGULAR(incr, "INCR", rq_write_step, PLAIN)
IRREGULAR(decr, "DECR", rq_write_step, PLAIN)
COMMAND(incrBy, "INCRBY", "kn", PLAIN)
COMMAND(decrBy, "DECRBY", "kn", PLAIN)
COMMAND(incrByFloat, "INCRBYFLOAT", "kn", FLOAT)
COMMAND(append, "APPEND", "kv", PLAIN)
COMMAND(strlen, "STRLEN", "k", PLAIN)
COMMAND(getRange, "GETRANGE", "knn", PLAIN)
COMMAND(setRange, "SETRANGE", "knv", PLAIN)
COMMAND(lcs, "LCS", "kko", PLAIN)
COMMAND(getBit, "GETBIT", "kn", PLAIN)
COMMAND(setBit, "SETBIT", "knn", PLAIN)
IRREGULAR(bitcount, "BITCOUNT", rq_write_bitcount, PLAIN)
COMMAND(bitpos, "BITPOS", "knnn[BIT]", PLAIN)
COMMAND(bitop, "BITOP", "vk*", PLAIN)
COMMAND(pfadd, "PFADD", "ka", PLAIN)
COMMAND(pfcount, "PFCOUNT", "k", PLAIN)
COMMAND(pfmerge, "PFMERGE", "kk", PLAIN)

/* Hashes */
COMMAND(hGet, "HGET", "kv", PLAIN)
IRREGULAR(hSet, "HSET", rq_write_hset, PLAIN)
COMMAND(hSetNx, "HSETNX", "kvv", BOOL)
COMMAND(hMget, "HMGET", "ka", FIELDS)
COMMAND(hMset, "HMSET", "kp", PLAIN)
COMMAND(hGetAll, "HGETALL", "k", MAP)
COMMAND(hKeys, "HKEYS", "k", PLAIN)
COMMAND(hVals, "HVALS", "k", PLAIN)
COMMAND(hLen, "HLEN", "k", PLAIN)
COMMAND(hDel, "HDEL", "kv*", PLAIN)
COMMAND(hExists, "HEXISTS", "kv", BOOL)
COMMAND(hStrLen, "HSTRLEN", "kv", PLAIN)
COMMAND(hIncrBy, "HINCRBY", "kvn", PLAIN)
COMMAND(hIncrByFloat, "HINCRBYFLOAT", "kvn", FLOAT)
IRREGULAR(hRandField, "HRANDFIELD", rq_write_random, PLAIN)

/* Lists */
COMMAND(lPush, "LPUSH", "kv*", PLAIN)
COMMAND(rPush, "RPUSH", "kv*", PLAIN)
COMMAND(lPushx, "LPUSHX", "kv", PLAIN)
COMMAND(rPushx, "RPUSHX", "kv", PLAIN)
COMMAND(lPop, "LPOP", "kz", POPPED)
COMMAND(rPop, "RPOP", "kz", POPPED)
COMMAND(lLen, "LLEN", "k", PLAIN)
COMMAND(lindex, "LINDEX", "kn", PLAIN)
COMMAND(lrange, "LRANGE", "knn", PLAIN)
COMMAND(lSet, "LSET", "knv", PLAIN)
COMMAND(lInsert, "LINSERT", "kvvv", PLAIN)
IRREGULAR(lrem, "LREM", rq_write_lrem, PLAIN)
COMMAND(ltrim, "LTRIM", "knn", PLAIN)
COMMAND(lPos, "LPOS", "kvo", PLAIN)
COMMAND(lMove, "LMOVE", "kkvv", PLAIN)
COMMAND(rpoplpush, "RPOPLPUSH", "kk", PLAIN)
COMMAND(lmpop, "LMPOP", "cv[COUNT]", POPPED)
IRREGULAR(blPop, "BLPOP", rq_write_blocking_pop, PLAIN)
IRREGULAR(brPop, "BRPOP", rq_write_blocking_pop, PLAIN)
COMMAND(brpoplpush, "BRPOPLPUSH", "kkn", POPPED)
COMMAND(blmove, "BLMOVE", "kkvvn", POPPED)
COMMAND(blmpop, "BLMPOP", "ncv[COUNT]", POPPED)

/* Sets */
COMMAND(sAdd, "SADD", "kv*", PLAIN)
COMMAND(sAddArray, "SADD", "ka", PLAIN)
COMMAND(srem, "SREM", "kv*", PLAIN)
COMMAND(scard, "SCARD", "k", PLAIN)
COMMAND(sMembers, "SMEMBERS", "k", PLAIN)
COMMAND(sismember, "SISMEMBER", "kv", BOOL)
COMMAND(sMisMember, "SMISMEMBER", "kv*", PLAIN)
COMMAND(sMove, "SMOVE", "kkv", BOOL)
COMMAND(sPop, "SPOP", "kn", PLAIN)
COMMAND(sRandMember, "SRANDMEMBER", "kn", PLAIN)
COMMAND(sDiff, "SDIFF", "k*", PLAIN)
COMMAND(sInter, "SINTER", "k*", PLAIN)
COMMAND(sUnion, "SUNION", "k*", PLAIN)
COMMAND(sDiffStore, "SDIFFSTORE", "k*", PLAIN)
COMMAND(sInterStore, "SINTERSTORE", "k*", PLAIN)
COMMAND(sUnionStore, "SUNIONSTORE", "k*", PLAIN)
COMMAND(sintercard, "SINTERCARD", "c[LIMIT]", PLAIN)

/* Sorted sets */
IRREGULAR(zAdd, "ZADD", rq_write_zadd, PLAIN)
COMMAND(zIncrBy, "ZINCRBY", "knv", FLOAT)
COMMAND(zRem, "ZREM", "kv*", PLAIN)
COMMAND(zCard, "ZCARD", "k", PLAIN)
COMMAND(zCount, "ZCOUNT", "knn", PLAIN)
COMMAND(zLexCount, "ZLEXCOUNT", "kvv", PLAIN)
COMMAND(zScore, "ZSCORE", "kv", FLOAT)
COMMAND(zMscore, "ZMSCORE", "kv*", FLOATS)
COMMAND(zRank, "ZRANK", "kv", PLAIN)
COMMAND(zRevRank, "ZREVRANK", "kv", PLAIN)
COMMAND(zRange, "ZRANGE", "knno", PLAIN)
COMMAND(zRevRange, "ZREVRANGE", "knno", PLAIN)
COMMAND(zRangeByScore, "ZRANGEBYSCORE", "knno", PLAIN)
COMMAND(zRevRangeByScore, "ZREVRANGEBYSCORE", "knno", PLAIN)
IRREGULAR(zRangeByLex, "ZRANGEBYLEX", rq_write_range_by_lex, PLAIN)
IRREGULAR(zRevRangeByLex, "ZREVRANGEBYLEX", rq_write_range_by_lex, PLAIN)
COMMAND(zrangestore, "ZRANGESTORE", "kknno", PLAIN)
COMMAND(zRemRangeByRank, "ZREMRANGEBYRANK", "knn", PLAIN)
COMMAND(zRemRangeByScore, "ZREMRANGEBYSCORE", "knn", PLAIN)
COMMAND(zRemRangeByLex, "ZREMRANGEBYLEX", "kvv", PLAIN)
IRREGULAR(zRandMember, "ZRANDMEMBER", rq_write_random, PLAIN)
COMMAND(zPopMin, "ZPOPMIN", "kz", SCORES)
COMMAND(zPopMax, "ZPOPMAX", "kz", SCORES)
COMMAND(zmpop, "ZMPOP", "cv[COUNT]", POPPED_SCORES)
IRREGULAR(bzPopMin, "BZPOPMIN", rq_write_blocking_pop, PLAIN)
IRREGULAR(bzPopMax, "BZPOPMAX", rq_write_blocking_pop, PLAIN)
COMMAND(bzmpop, "BZMPOP", "ncv[COUNT]", POPPED_SCORES)
COMMAND(zdiff, "ZDIFF", "co", PLAIN)
COMMAND(zinter, "ZINTER", "c[WEIGHTS]o", PLAIN)
COMMAND(zunion, "ZUNION", "c[WEIGHTS]o", PLAIN)
COMMAND(zintercard, "ZINTERCARD", "c[LIMIT]", PLAIN)
COMMAND(zdiffstore, "ZDIFFSTORE", "kc", PLAIN)
COMMAND(zinterstore, "ZINTERSTORE", "kc[WEIGHTS][AGGREGATE]", PLAIN)
COMMAND(zunionstore, "ZUNIONSTORE", "kc[WEIGHTS][AGGREGATE]", PLAIN)

/* Publishing, transactions and scripts */
COMMAND(publish, "PUBLISH", "kv", PLAIN)
IRREGULAR(pubsub, "PUBSUB", rq_write_pubsub, PLAIN)
COMMAND(watch, "WATCH", "k*", PLAIN)
COMMAND(unwatch, "UNWATCH", "", PLAIN)
IRREGULAR(eval, "EVAL", rq_write_eval, RAW)
IRREGULAR(eval_ro, "EVAL_RO", rq_write_eval, RAW)
IRREGULAR(evalsha, "EVALSHA", rq_write_eval, RAW)
IRREGULAR(evalsha_ro, "EVALSHA_RO", rq_write_eval, RAW)
COMMAND(script, "SCRIPT", "v*", PLAIN)
IRREGULAR(fcall, "FCALL", rq_write_fcall, RAW)
IRREGULAR(fcall_ro, "FCALL_RO", rq_write_fcall, RAW)
COMMAND(function, "FUNCTION", "v*", PLAIN)

/* Any other command */
IRREGULAR(rawCommand, "", rq_write_raw, RAW)
IRREGULAR(__call, "", rq_write_unknown, RAW)
