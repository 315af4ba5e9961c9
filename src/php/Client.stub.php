<?php

/** @generate-class-entries */

namespace Rq;

/**
 * A client for one Redis server or Sentinel service, with the methods, arguments and results of phpredis 6.
 *
 * A missing value is false. So is the result of a command that the server refuses, which also raises a warning and
 * sets getLastError(). After multi() or pipeline() a command returns the client, and exec() returns the results.
 *
 * @not-serializable
 */
class Client
{
    /** @var int */
    public const REDIS_NOT_FOUND = 0;
    /** @var int */
    public const REDIS_STRING = 1;
    /** @var int */
    public const REDIS_SET = 2;
    /** @var int */
    public const REDIS_LIST = 3;
    /** @var int */
    public const REDIS_ZSET = 4;
    /** @var int */
    public const REDIS_HASH = 5;
    /** @var int */
    public const REDIS_STREAM = 6;

    /** @var int */
    public const ATOMIC = 0;
    /** @var int */
    public const MULTI = 1;
    /** @var int */
    public const PIPELINE = 2;

    /** @var int */
    public const OPT_SERIALIZER = 1;
    /** @var int */
    public const OPT_PREFIX = 2;
    /** @var int */
    public const OPT_READ_TIMEOUT = 3;
    /** @var int */
    public const OPT_SCAN = 4;
    /** @var int */
    public const OPT_COMPRESSION = 7;
    /** @var int */
    public const OPT_REPLY_LITERAL = 8;
    /** @var int */
    public const OPT_NULL_MULTIBULK_AS_NULL = 10;
    /** @var int */
    public const SERIALIZER_NONE = 0;
    /** @var int */
    public const COMPRESSION_NONE = 0;
    /** @var int */
    public const SCAN_NORETRY = 0;
    /** @var int */
    public const SCAN_RETRY = 1;
    /** @var int */
    public const SCAN_PREFIX = 2;
    /** @var int */
    public const SCAN_NOPREFIX = 3;

    /** @var string */
    public const BEFORE = 'before';
    /** @var string */
    public const AFTER = 'after';
    /** @var string */
    public const LEFT = 'left';
    /** @var string */
    public const RIGHT = 'right';

    // Connection

    /** A URL, or the parameter array of Predis or phpredis. The first command connects. */
    public function __construct(#[\SensitiveParameter] string|array|null $server = null) {}

    /** Connects now, or throws. A $read_timeout of 0 is default_socket_timeout, and a negative one is none. */
    public function connect(
        #[\SensitiveParameter] string $host,
        ?int $port = 6379,
        ?float $timeout = 0,
        ?string $persistent_id = null,
        ?int $retry_interval = 0,
        ?float $read_timeout = 0,
        #[\SensitiveParameter] ?array $context = null,
    ): bool {}

    /** As connect(), but the connection outlives the request. Its next user gets it in a clean state. */
    public function pconnect(
        #[\SensitiveParameter] string $host,
        ?int $port = 6379,
        ?float $timeout = 0,
        ?string $persistent_id = null,
        ?int $retry_interval = 0,
        ?float $read_timeout = 0,
        #[\SensitiveParameter] ?array $context = null,
    ): bool {}

    /** Also drops the commands that wait for exec(), and ends subscribe(). The next command connects again. */
    public function close(): bool {}
    public function isConnected(): bool {}
    public function getHost(): string {}
    public function getPort(): int {}
    public function getDBNum(): int {}
    public function getAuth(): array|string|null {}
    public function getTimeout(): float {}
    public function getReadTimeout(): float {}
    public function getPersistentID(): ?string {}
    public function getLastError(): ?string {}
    public function clearLastError(): bool {}

    /** False for an option that rq does not have. A serializer or compression is a ValueError. */
    public function setOption(int $option, mixed $value): bool {}
    public function getOption(int $option): mixed {}
    public function _prefix(string $key): string {}
    public function _pack(string|int|float|bool|null $value): string {}
    /** @implementation-alias Rq\Client::_pack */
    public function _serialize(string|int|float|bool|null $value): string {}
    /** @implementation-alias Rq\Client::_pack */
    public function _unpack(string $value): mixed {}
    /** @implementation-alias Rq\Client::_pack */
    public function _unserialize(string $value): mixed {}

    // Batches. Nothing is sent until the outermost exec().

    public function multi(int $value = Client::MULTI): static {}
    public function pipeline(): static {}
    /** The results, or false if a watched key changed. Inside a pipeline it ends the transaction. */
    public function exec(): static|array|false {}
    public function discard(): bool {}
    public function getMode(): int {}

    // Scans. Start $iterator at null. It becomes 0 with the last page, and then the result is false.

    public function scan(
        int|string|null &$iterator,
        ?string $pattern = null,
        int $count = 0,
        ?string $type = null,
    ): array|false {}
    public function hscan(
        string $key,
        int|string|null &$iterator,
        ?string $pattern = null,
        int $count = 0,
    ): array|false {}
    public function sscan(
        string $key,
        int|string|null &$iterator,
        ?string $pattern = null,
        int $count = 0,
    ): array|false {}
    public function zscan(
        string $key,
        int|string|null &$iterator,
        ?string $pattern = null,
        int $count = 0,
    ): array|false {}

    // Subscriptions. They have a connection of their own, so a callback may use the client for anything.

    /** Calls $cb($client, $channel, $message) until no subscription is left. No timeout ends a quiet wait. */
    public function subscribe(array $channels, callable $cb): bool {}
    /** Calls $cb($client, $pattern, $channel, $message). */
    public function psubscribe(array $patterns, callable $cb): bool {}
    public function ssubscribe(array $channels, callable $cb): bool {}
    /** From all channels if none is named. Says for each whether it was subscribed to. */
    public function unsubscribe(array $channels = []): array {}
    public function punsubscribe(array $patterns = []): array {}
    public function sunsubscribe(array $channels = []): array {}

    // Server

    /** A password, [user, password] or ['user' => ..., 'pass' => ...]. It is kept for the next connection. */
    public function auth(#[\SensitiveParameter] mixed $credentials): static|bool {}
    public function select(int $db): static|bool {}
    public function ping(?string $message = null): static|string|bool {}
    public function echo(string $str): static|string|false {}
    public function info(string ...$sections): static|array|false {}
    public function config(
        string $operation,
        #[\SensitiveParameter] array|string|null $key_or_settings = null,
        #[\SensitiveParameter] ?string $value = null,
    ): mixed {}
    public function client(string $opt, mixed ...$args): mixed {}
    public function dbSize(): static|int|false {}
    public function flushDB(?bool $sync = null): static|bool {}
    public function flushAll(?bool $sync = null): static|bool {}
    public function swapdb(int $src, int $dst): static|bool {}
    public function time(): static|array|false {}
    public function wait(int $numreplicas, int $timeout): static|int|false {}

    // Keys

    public function del(array|string $key, string ...$other_keys): static|int|false {}
    public function delete(array|string $key, string ...$other_keys): static|int|false {}
    public function unlink(array|string $key, string ...$other_keys): static|int|false {}
    public function exists(array|string $key, string ...$other_keys): static|int|false {}
    public function touch(array|string $key_or_array, string ...$more_keys): static|int|false {}
    public function type(string $key): static|int|false {}
    public function keys(string $pattern): static|array|false {}
    public function randomKey(): static|string|false {}
    public function rename(string $old_name, string $new_name): static|bool {}
    public function renameNx(string $key_src, string $key_dst): static|bool {}
    public function copy(string $src, string $dst, ?array $options = null): static|bool {}
    public function move(string $key, int $index): static|bool {}
    public function expire(string $key, int $timeout, ?string $mode = null): static|bool {}
    public function expireAt(string $key, int $timestamp, ?string $mode = null): static|bool {}
    public function pexpire(string $key, int $timeout, ?string $mode = null): static|bool {}
    public function pexpireAt(string $key, int $timestamp, ?string $mode = null): static|bool {}
    public function persist(string $key): static|bool {}
    public function ttl(string $key): static|int|false {}
    public function pttl(string $key): static|int|false {}
    public function expiretime(string $key): static|int|false {}
    public function pexpiretime(string $key): static|int|false {}
    public function dump(string $key): static|string|false {}
    public function restore(string $key, int $ttl, string $value, ?array $options = null): static|bool {}
    public function object(string $subcommand, string $key): static|int|string|false {}
    public function sort(string $key, ?array $options = null): static|array|int|false {}
    public function sort_ro(string $key, ?array $options = null): static|array|false {}

    // Strings

    public function get(string $key): static|string|false {}
    /** $options is a time to live in seconds, or such as ['nx', 'px' => 500]. */
    public function set(string $key, mixed $value, array|int|null $options = null): static|string|bool {}
    public function setex(string $key, int $expire, mixed $value): static|bool {}
    public function psetex(string $key, int $expire, mixed $value): static|bool {}
    public function setnx(string $key, mixed $value): static|bool {}
    public function getset(string $key, mixed $value): static|string|false {}
    public function getDel(string $key): static|string|false {}
    public function getEx(string $key, array $options = []): static|string|false {}
    public function mget(array $keys): static|array|false {}
    public function mset(array $key_values): static|bool {}
    public function msetnx(array $key_values): static|bool {}
    public function incr(string $key, int $by = 1): static|int|false {}
    public function decr(string $key, int $by = 1): static|int|false {}
    public function incrBy(string $key, int $value): static|int|false {}
    public function decrBy(string $key, int $value): static|int|false {}
    public function incrByFloat(string $key, float $value): static|float|false {}
    public function append(string $key, mixed $value): static|int|false {}
    public function strlen(string $key): static|int|false {}
    public function getRange(string $key, int $start, int $end): static|string|false {}
    public function setRange(string $key, int $index, string $value): static|int|false {}
    public function lcs(string $key1, string $key2, ?array $options = null): static|array|string|int|false {}
    public function getBit(string $key, int $idx): static|int|false {}
    public function setBit(string $key, int $idx, bool $value): static|int|false {}
    public function bitcount(string $key, int $start = 0, int $end = -1, bool $bybit = false): static|int|false {}
    public function bitpos(
        string $key,
        bool $bit,
        int $start = 0,
        int $end = -1,
        bool $bybit = false,
    ): static|int|false {}
    public function bitop(string $operation, string $deskey, string $srckey, string ...$other_keys): static|int|false {}
    public function pfadd(string $key, array $elements): static|int|false {}
    public function pfcount(array|string $key_or_keys): static|int|false {}
    public function pfmerge(string $dst, array $srckeys): static|bool {}

    // Hashes

    public function hGet(string $key, string $member): static|string|false {}
    /** Fields and values in turn, or one array of them. */
    public function hSet(string $key, mixed ...$fields_and_vals): static|int|false {}
    public function hSetNx(string $key, string $field, mixed $value): static|bool {}
    /** Keyed by field, with false for a missing one. */
    public function hMget(string $key, array $fields): static|array|false {}
    public function hMset(string $key, array $fieldvals): static|bool {}
    public function hGetAll(string $key): static|array|false {}
    public function hKeys(string $key): static|array|false {}
    public function hVals(string $key): static|array|false {}
    public function hLen(string $key): static|int|false {}
    public function hDel(string $key, string $field, string ...$other_fields): static|int|false {}
    public function hExists(string $key, string $field): static|bool {}
    public function hStrLen(string $key, string $field): static|int|false {}
    public function hIncrBy(string $key, string $field, int $value): static|int|false {}
    public function hIncrByFloat(string $key, string $field, float $value): static|float|false {}
    public function hRandField(string $key, ?array $options = null): static|array|string|false {}

    // Lists

    public function lPush(string $key, mixed ...$elements): static|int|false {}
    public function rPush(string $key, mixed ...$elements): static|int|false {}
    public function lPushx(string $key, mixed $value): static|int|false {}
    public function rPushx(string $key, mixed $value): static|int|false {}
    public function lPop(string $key, int $count = 0): static|array|string|false {}
    public function rPop(string $key, int $count = 0): static|array|string|false {}
    public function lLen(string $key): static|int|false {}
    public function lindex(string $key, int $index): static|string|false {}
    public function lrange(string $key, int $start, int $end): static|array|false {}
    public function lSet(string $key, int $index, mixed $value): static|bool {}
    public function lInsert(string $key, string $pos, mixed $pivot, mixed $value): static|int|false {}
    /** The value comes before the count, as in phpredis. */
    public function lrem(string $key, mixed $value, int $count = 0): static|int|false {}
    public function ltrim(string $key, int $start, int $end): static|bool {}
    public function lPos(string $key, mixed $value, ?array $options = null): static|array|int|false {}
    public function lMove(string $src, string $dst, string $wherefrom, string $whereto): static|string|false {}
    public function rpoplpush(string $srckey, string $dstkey): static|string|false {}
    public function lmpop(array $keys, string $from, int $count = 1): static|array|false {}
    /** The last argument is the timeout in seconds, 0 for none. An empty array says that it ran out. */
    public function blPop(
        array|string $key_or_keys,
        string|int|float $timeout_or_key,
        mixed ...$extra_args,
    ): static|array|false|null {}
    public function brPop(
        array|string $key_or_keys,
        string|int|float $timeout_or_key,
        mixed ...$extra_args,
    ): static|array|false|null {}
    public function brpoplpush(string $src, string $dst, int|float $timeout): static|string|false {}
    public function blmove(
        string $src,
        string $dst,
        string $wherefrom,
        string $whereto,
        float $timeout,
    ): static|string|false {}
    public function blmpop(float $timeout, array $keys, string $from, int $count = 1): static|array|false {}

    // Sets

    public function sAdd(string $key, mixed $value, mixed ...$other_values): static|int|false {}
    public function sAddArray(string $key, array $values): static|int|false {}
    public function srem(string $key, mixed $value, mixed ...$other_values): static|int|false {}
    public function scard(string $key): static|int|false {}
    public function sMembers(string $key): static|array|false {}
    public function sismember(string $key, mixed $value): static|bool {}
    public function sMisMember(string $key, string $member, string ...$other_members): static|array|false {}
    public function sMove(string $src, string $dst, mixed $value): static|bool {}
    public function sPop(string $key, int $count = 0): static|array|string|false {}
    public function sRandMember(string $key, int $count = 0): static|array|string|false {}
    public function sDiff(array|string $key, string ...$other_keys): static|array|false {}
    public function sInter(array|string $key, string ...$other_keys): static|array|false {}
    public function sUnion(array|string $key, string ...$other_keys): static|array|false {}
    public function sDiffStore(array|string $dst, string ...$other_keys): static|int|false {}
    public function sInterStore(array|string $key, string ...$other_keys): static|int|false {}
    public function sUnionStore(array|string $dst, string ...$other_keys): static|int|false {}
    public function sintercard(array $keys, int $limit = -1): static|int|false {}

    // Sorted sets

    /** Scores and members in turn, after an optional array such as ['nx', 'ch']. */
    public function zAdd(
        string $key,
        array|string|int|float $score_or_options,
        mixed ...$more_scores_and_mems,
    ): static|int|float|false {}
    public function zIncrBy(string $key, float $value, mixed $member): static|float|false {}
    public function zRem(string $key, mixed $member, mixed ...$other_members): static|int|false {}
    public function zCard(string $key): static|int|false {}
    public function zCount(string $key, string|int|float $start, string|int|float $end): static|int|false {}
    public function zLexCount(string $key, string $min, string $max): static|int|false {}
    public function zScore(string $key, mixed $member): static|float|false {}
    public function zMscore(string $key, mixed $member, mixed ...$other_members): static|array|false {}
    public function zRank(string $key, mixed $member): static|int|false {}
    public function zRevRank(string $key, mixed $member): static|int|false {}
    /** $options is true for member => score, or such as ['byscore', 'rev', 'limit' => [0, 10], 'withscores']. */
    public function zRange(
        string $key,
        string|int|float $start,
        string|int|float $end,
        array|bool|null $options = null,
    ): static|array|false {}
    public function zRevRange(string $key, int $start, int $end, array|bool|null $scores = null): static|array|false {}
    public function zRangeByScore(
        string $key,
        string|int|float $start,
        string|int|float $end,
        array $options = [],
    ): static|array|false {}
    public function zRevRangeByScore(
        string $key,
        string|int|float $max,
        string|int|float $min,
        array|bool $options = [],
    ): static|array|false {}
    public function zRangeByLex(
        string $key,
        string $min,
        string $max,
        int $offset = -1,
        int $count = -1,
    ): static|array|false {}
    public function zRevRangeByLex(
        string $key,
        string $max,
        string $min,
        int $offset = -1,
        int $count = -1,
    ): static|array|false {}
    public function zrangestore(
        string $dstkey,
        string $srckey,
        string|int|float $start,
        string|int|float $end,
        ?array $options = null,
    ): static|int|false {}
    public function zRemRangeByRank(string $key, int $start, int $end): static|int|false {}
    public function zRemRangeByScore(string $key, string|int|float $start, string|int|float $end): static|int|false {}
    public function zRemRangeByLex(string $key, string $min, string $max): static|int|false {}
    public function zRandMember(string $key, ?array $options = null): static|array|string|false {}
    public function zPopMin(string $key, ?int $count = null): static|array|false {}
    public function zPopMax(string $key, ?int $count = null): static|array|false {}
    public function zmpop(array $keys, string $from, int $count = 1): static|array|false {}
    public function bzPopMin(
        array|string $key,
        string|int|float $timeout_or_key,
        mixed ...$extra_args,
    ): static|array|false|null {}
    public function bzPopMax(
        array|string $key,
        string|int|float $timeout_or_key,
        mixed ...$extra_args,
    ): static|array|false|null {}
    public function bzmpop(float $timeout, array $keys, string $from, int $count = 1): static|array|false {}
    public function zdiff(array $keys, ?array $options = null): static|array|false {}
    public function zinter(array $keys, ?array $weights = null, ?array $options = null): static|array|false {}
    public function zunion(array $keys, ?array $weights = null, ?array $options = null): static|array|false {}
    public function zintercard(array $keys, int $limit = -1): static|int|false {}
    public function zdiffstore(string $dst, array $keys): static|int|false {}
    public function zinterstore(
        string $dst,
        array $keys,
        ?array $weights = null,
        ?string $aggregate = null,
    ): static|int|false {}
    public function zunionstore(
        string $dst,
        array $keys,
        ?array $weights = null,
        ?string $aggregate = null,
    ): static|int|false {}

    // Publishing, transactions and scripts

    public function publish(string $channel, string $message): static|int|false {}
    public function pubsub(string $command, array|string|null $arg = null): mixed {}
    /** If the connection is lost before exec(), that throws: a transaction is never run unwatched. */
    public function watch(array|string $key, string ...$other_keys): static|bool {}
    public function unwatch(): static|bool {}
    /** The first $num_keys of $args are keys. */
    public function eval(string $script, array $args = [], int $num_keys = 0): mixed {}
    public function eval_ro(string $script_sha, array $args = [], int $num_keys = 0): mixed {}
    public function evalsha(string $sha1, array $args = [], int $num_keys = 0): mixed {}
    public function evalsha_ro(string $sha1, array $args = [], int $num_keys = 0): mixed {}
    public function script(string $command, mixed ...$args): mixed {}
    public function fcall(string $fn, array $keys = [], array $args = []): mixed {}
    public function fcall_ro(string $fn, array $keys = [], array $args = []): mixed {}
    public function function(string $operation, mixed ...$args): mixed {}

    // Any other command

    /** Sends its arguments as they are, without OPT_PREFIX, and returns the plain reply. */
    public function rawCommand(string $command, #[\SensitiveParameter] mixed ...$args): mixed {}
    /** Any other command, as with rawCommand(). */
    public function __call(string $name, #[\SensitiveParameter] array $arguments): mixed {}
}
