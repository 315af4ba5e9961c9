<?php

declare(strict_types=1);

namespace Rq\Bench;

use Closure;
use Redis;
use RedisServer;
use RuntimeException;
use Symfony\Component\Filesystem\Filesystem;

/** Measures rows against one private Redis and prints each as it finishes. */
final class Runner
{
    private const WIDTHS = [52, 22, 26, 7, 7, 7, 6];

    private readonly RedisServer $server;
    private readonly Redis $redis;
    private readonly string $machine;

    public function __construct(
        private readonly bool $smoke,
        private readonly ?int $rounds,
        private readonly bool $save,
    ) {
        $this->server = new RedisServer();
        $this->redis = new Redis();
        $this->redis->connect('127.0.0.1', $this->server->port);
        Cores::pinServer($this->server->process->pid);
        Cores::pinClient(posix_getpid());
        $this->machine = Machine::describe($this->redis);
        echo $this->machine, "\n";
    }

    /**
     * @param list<Row> $rows
     * @return int how many failed to do their work; a missed target is printed, and is no failure
     */
    public function run(string $suite, array $rows): int
    {
        $failures = 0;
        echo "\n";
        self::print([strtoupper($suite), ...array_slice(Manual::COLUMNS, 1)]);
        foreach ($rows as $row) {
            try {
                $figures = $this->measure($row);
            } catch (RuntimeException $error) {
                echo "FAILED $suite/$row->name, {$error->getMessage()}\n";
                $failures++;
                continue;
            }
            array_map(self::print(...), $this->smoke ? [[$row->title, 'ran']] : $row->lines($figures));
            if ($this->save) {
                Results::load($suite)->save($this->machine, $row, $figures);
            }
        }

        return $failures;
    }

    /**
     * Contenders take turns within each round, so that a slow spell of the machine falls on them all.
     *
     * @return array<string, float>
     */
    private function measure(Row $row): array
    {
        $samples = [];
        for ($round = $this->rounds ?? ($this->smoke ? 1 : $row->rounds); $round > 0; $round--) {
            foreach ($row->contenders as $name => $contender) {
                try {
                    $samples[$name][] = $this->sample($contender);
                } catch (RuntimeException $error) {
                    throw new RuntimeException("$name: {$error->getMessage()}");
                }
            }
        }

        return array_map(Figure::median(...), $samples);
    }

    /** @param Closure(Trial): (float|int) $contender */
    private function sample(Closure $contender): float
    {
        $this->redis->flushAll();
        $directory = scratch('trial');
        mkdir($directory);
        try {
            return (new Child(fn () => $contender(new Trial($this->server->port, $directory, $this->smoke))))->join();
        } finally {
            (new Filesystem())->remove($directory);
        }
    }

    /** @param list<string> $cells */
    private static function print(array $cells): void
    {
        $line = '';
        foreach ($cells as $i => $cell) {
            $line .= $cell . str_repeat(' ', max(0, self::WIDTHS[$i] - mb_strlen($cell)) + 1);
        }
        echo rtrim($line), "\n";
    }
}
