<?php

declare(strict_types=1);

namespace Rq\Demo;

use Closure;
use RuntimeException;

/** The demo's own account of what was queued and what ran, which takes nothing on rq's word. */
final class Ledger
{
    /** A run is a line's number, the checksum of its text and the time in microseconds. */
    private const RUN_SIZE = 16;

    /** @var list<int> */
    private array $checksums = [];

    public function __construct(private readonly string $folder)
    {
    }

    /** Notes a line that is being queued, and returns its number. */
    public function expect(string $text): int
    {
        return array_push($this->checksums, crc32($text)) - 1;
    }

    public function size(): int
    {
        return count($this->checksums);
    }

    /**
     * Each run is written at once, so that a killed worker's are all there.
     *
     * @return Closure(int, string): mixed
     */
    public function recorder(int $worker): Closure
    {
        $file = fopen("$this->folder/$worker.runs", 'a') ?: throw new RuntimeException("Cannot write in $this->folder");
        return fn (int $line, string $text) => fwrite($file, pack('VVP', $line, crc32($text), hrtime(true) / 1000));
    }

    /** True for one caller, in whichever process. */
    public function isFirstVisit(): bool
    {
        return @mkdir("$this->folder/visited");
    }

    public function runsBy(int $worker): int
    {
        clearstatcache();
        return intdiv((int) @filesize("$this->folder/$worker.runs"), self::RUN_SIZE);
    }

    /**
     * @param float $idle seconds without a run, past which the longest such stretch is left out of the rate
     * @return array{done: int, repeated: int, rate: float}
     */
    public function audit(float $idle): array
    {
        $runs = array_fill(0, $this->size(), 0);
        $ticks = [];
        foreach (glob("$this->folder/*.runs") ?: [] as $file) {
            $bytes = (string) file_get_contents($file);
            for ($at = 0; $run = $at < strlen($bytes) ? unpack('Vline/Vsum/Ptime', $bytes, $at) : null;) {
                $runs[$run['line']] += (int) ($run['sum'] === $this->checksums[$run['line']]);
                $ticks[intdiv($run['time'], 1000)] = true;
                $at += self::RUN_SIZE;
            }
        }

        $ticks = array_keys($ticks) ?: [0];
        sort($ticks);
        $pause = max(array_map(fn (int $from, int $to) => $to - $from, [$ticks[0], ...$ticks], [...$ticks, 0]));
        $milliseconds = max($ticks) - $ticks[0] + 1 - ($pause > $idle * 1000 ? $pause - 1 : 0);
        $done = count(array_filter($runs));
        return [
            'done' => $done,
            'repeated' => count(array_filter($runs, fn (int $count) => $count > 1)),
            'rate' => $done * 1000 / $milliseconds,
        ];
    }
}
