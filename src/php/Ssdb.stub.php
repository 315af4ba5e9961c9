<?php

/** @generate-class-entries */

namespace Rq;

/**
 * SSDB's queues and hashes, with the method names of its PHP client, on SSDB or on Redis.
 *
 * @strict-properties
 * @not-serializable
 */
final class Ssdb
{
    /** An ssdb:// URL, or a Redis server, where the keys go under the URL's prefix. */
    public function __construct(#[\SensitiveParameter] Client|string $server) {}

    /** Adds items, or arrays of them, at the back. The data is the new length. */
    public function qpush(string $name, mixed $item, mixed ...$items): SsdbResponse {}
    /** @implementation-alias Rq\Ssdb::qpush */
    public function qpush_back(string $name, mixed $item, mixed ...$items): SsdbResponse {}
    public function qpush_front(string $name, mixed $item, mixed ...$items): SsdbResponse {}

    /** Takes from the front. The data is one item if $size is 1, and otherwise a list of up to that many. */
    public function qpop(string $name, int $size = 1): SsdbResponse {}
    /** @implementation-alias Rq\Ssdb::qpop */
    public function qpop_front(string $name, int $size = 1): SsdbResponse {}
    public function qpop_back(string $name, int $size = 1): SsdbResponse {}

    public function qfront(string $name): SsdbResponse {}
    public function qback(string $name): SsdbResponse {}
    /** A negative index counts from the back. */
    public function qget(string $name, int $index): SsdbResponse {}
    public function qsize(string $name): SsdbResponse {}
    /** Both ends are included. */
    public function qslice(string $name, int $begin, int $end): SsdbResponse {}
    /** The data is how many items there were. */
    public function qclear(string $name): SsdbResponse {}

    /** The data is 1 for a new key, else 0. */
    public function hset(string $name, string $key, mixed $value): SsdbResponse {}
    public function hget(string $name, string $key): SsdbResponse {}
    public function hdel(string $name, string $key): SsdbResponse {}
    public function hexists(string $name, string $key): SsdbResponse {}
    public function hsize(string $name): SsdbResponse {}
    /** The data is in the byte order of its keys. */
    public function hgetall(string $name): SsdbResponse {}
    public function hincr(string $name, string $key, int $by = 1): SsdbResponse {}
    /** The data is how many keys there were. */
    public function hclear(string $name): SsdbResponse {}
}

/**
 * @strict-properties
 * @not-serializable
 */
final class SsdbResponse
{
    /** The method that was called. */
    public readonly string $cmd;
    /** "ok", "not_found" or "error". */
    public readonly string $code;
    /** Null unless the code is "ok". */
    public readonly mixed $data;
    /** The server's words for an error. */
    public readonly ?string $message;

    private function __construct() {}

    public function ok(): bool {}
    public function not_found(): bool {}
}
