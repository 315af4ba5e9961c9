<?php

declare(strict_types=1);

namespace Rq\Bench;

/** The published figures of one suite, kept in bench/results. */
final class Results
{
    /** @param array<string, array<string, float>> $rows figures by row, then by contender */
    private function __construct(
        private readonly string $file,
        public readonly string $machine = '',
        public readonly array $rows = [],
    ) {
    }

    public static function load(string $suite): self
    {
        $file = dirname(__DIR__) . "/results/$suite.json";

        return new self($file, ...is_file($file) ? json_decode((string) file_get_contents($file), true) : []);
    }

    /**
     * Replaces one row. Rows from another machine go, since a table states one.
     *
     * @param array<string, float> $figures
     */
    public function save(string $machine, Row $row, array $figures): void
    {
        $rows = $machine === $this->machine ? $this->rows : [];
        $rows[$row->name] = array_map(fn (float $figure): float => (float) sprintf('%.5g', $figure), $figures);
        $flags = JSON_PRETTY_PRINT | JSON_PRESERVE_ZERO_FRACTION | JSON_UNESCAPED_UNICODE | JSON_THROW_ON_ERROR;
        file_put_contents($this->file, json_encode(['machine' => $machine, 'rows' => $rows], $flags) . "\n");
    }
}
