<?php

declare(strict_types=1);

namespace Rq\Toolkit\Store;

/**
 * Takes batches from a Redis list in such a way that a kill loses none.
 *
 * A batch moves to a side list in one script, and stays there until the caller has stored it elsewhere. The first
 * element of the side list names the process that has it. A later process takes over that name with the batch, which
 * both recovers from a kill and stops an earlier process that is still running.
 */
final class PlainList
{
    /** KEYS: the list, the side list. ARGV: owner, LPOP or RPOP. Returns the batch. */
    private const TAKE = <<<'LUA'
        if redis.call('EXISTS', KEYS[2]) == 1 then
            redis.call('LSET', KEYS[2], 0, ARGV[1])
            return redis.call('LRANGE', KEYS[2], 1, -1)
        end
        local batch, bytes, count = {}, 0, math.min(redis.call('LLEN', KEYS[1]), 1000)
        if count > 0 then
            redis.call('RPUSH', KEYS[2], ARGV[1])
        end
        while #batch < count and bytes < 1048576 do
            local item = redis.call(ARGV[2], KEYS[1])
            redis.call('RPUSH', KEYS[2], item)
            batch[#batch + 1], bytes = item, bytes + #item
        end
        return batch
        LUA;

    /** KEYS: the same. ARGV: owner, LPUSH or RPUSH, how many were stored. Returns 0 if the batch is another's. */
    private const FINISH = <<<'LUA'
        if redis.call('LINDEX', KEYS[2], 0) ~= ARGV[1] then
            return 0
        end
        local rest = redis.call('LRANGE', KEYS[2], ARGV[3] + 1, -1)
        for index = #rest, 1, -1 do
            redis.call(ARGV[2], KEYS[1], rest[index])
        end
        return redis.call('DEL', KEYS[2])
        LUA;

    private readonly string $side;
    private readonly string $owner;

    /** @param bool $fromRight Whether the oldest item is at the right, as in a list filled by LPUSH. */
    public function __construct(
        private readonly Server $server,
        private readonly string $key,
        private readonly bool $fromRight,
    ) {
        // The hash tag keeps both lists in one slot of a cluster.
        $this->side = (preg_match('/^[^{]*\{[^}]+\}/', $key) ? $key : "{{$key}}") . ':rq-import';
        $this->owner = bin2hex(random_bytes(8));
    }

    /** How many items an earlier process took and did not finish. */
    public function countUnfinished(): int
    {
        return max(0, $this->server->call('LLEN', $this->side) - 1);
    }

    public function count(): int
    {
        $type = $this->server->call('EVAL', 'return redis.call("TYPE", KEYS[1]).ok', 1, $this->key);
        if ($type !== 'list' && $type !== 'none') {
            throw new \RuntimeException("The key \"$this->key\" holds a $type, not a list");
        }
        return $this->server->call('LLEN', $this->key) + $this->countUnfinished();
    }

    /** @return list<string> Oldest first; none when the list is empty. */
    public function take(): array
    {
        return $this->run(self::TAKE, $this->fromRight ? 'RPOP' : 'LPOP');
    }

    /** Forgets the first `$stored` items of the batch, and puts the others back where they were. */
    public function finish(int $stored): void
    {
        if ($this->run(self::FINISH, $this->fromRight ? 'RPUSH' : 'LPUSH', $stored) === 0) {
            throw new \RuntimeException('Another import has taken over this list');
        }
    }

    private function run(string $script, string|int ...$arguments): mixed
    {
        return $this->server->call('EVAL', $script, 2, $this->key, $this->side, $this->owner, ...$arguments);
    }
}
