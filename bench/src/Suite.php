<?php

declare(strict_types=1);

namespace Rq\Bench;

/** What a file in bench/suites returns: one table of docs/performance.md. */
final class Suite
{
    /**
     * @param string $method Markdown: how the peers are set up, and what a reader needs to judge the figures
     * @param list<Row> $rows
     * @param int $position lower comes earlier in the manual
     */
    public function __construct(
        public readonly string $title,
        public readonly string $method,
        public readonly array $rows,
        public readonly int $position = 50,
    ) {
    }

    /** @return array<string, self> by the name of the file */
    public static function loadAll(): array
    {
        $suites = [];
        foreach (glob(dirname(__DIR__) . '/suites/*.php') ?: [] as $file) {
            $suites[basename($file, '.php')] = (static fn (): self => require $file)();
        }
        uasort($suites, fn (self $a, self $b): int => $a->position <=> $b->position);

        return $suites;
    }

    /**
     * @param list<string> $patterns
     * @return list<Row>
     */
    public function select(string $name, array $patterns): array
    {
        return array_values(array_filter($this->rows, fn (Row $row): bool => [] !== array_filter(
            $patterns,
            fn (string $pattern): bool => fnmatch($pattern, $name) || fnmatch($pattern, "$name/$row->name"),
        )));
    }
}
