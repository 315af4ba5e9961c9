<?php

declare(strict_types=1);

namespace Rq\Bench;

/** Writes the kept figures into docs/performance.md, below its marker, and draws the chart. */
final class Manual
{
    public const COLUMNS = ['Job', 'rq', 'Peer', 'Figure', 'Ratio', 'Target', ''];

    private const MARKER = "<!-- bench/run --report writes everything below this line -->\n";

    /** @param array<string, Suite> $suites */
    public static function rewrite(array $suites): void
    {
        $text = '';
        $chart = new Chart();
        $machine = null;
        foreach ($suites as $name => $suite) {
            $results = Results::load($name);
            if ($results->rows === []) {
                continue;
            }
            if ($results->machine !== $machine) {
                $machine = $results->machine;
                $text .= "\n" . wordwrap("What follows was measured on $machine.", 120) . "\n";
            }
            $text .= "\n## $suite->title\n\n" . trim($suite->method) . "\n\n`bench/run $name`\n\n";
            $text .= self::line(self::COLUMNS) . "|---|--:|---|--:|--:|--:|---|\n";
            foreach ($suite->rows as $row) {
                $figures = $results->rows[$row->name] ?? null;
                if ($figures === null) {
                    continue;
                }
                $text .= implode(array_map(self::line(...), $row->lines($figures)));
                if ($row->chart) {
                    $chart->add($row->title, $row->ratios($figures));
                }
            }
        }

        $page = dirname(__DIR__, 2) . '/docs/performance';
        $head = explode(self::MARKER, (string) file_get_contents("$page.md"))[0];
        file_put_contents("$page.md", $head . self::MARKER . $text);
        file_put_contents("$page.svg", $chart->draw());
    }

    /** @param list<string> $cells */
    private static function line(array $cells): string
    {
        return '| ' . implode(' | ', str_replace('|', '\|', $cells)) . " |\n";
    }
}
