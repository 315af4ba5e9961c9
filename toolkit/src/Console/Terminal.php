<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console;

use Rq\Toolkit\Report\Json;
use Rq\Toolkit\Report\Text;

/** Standard input and output. Every method but write() makes its text safe to show. */
final class Terminal
{
    /** Characters that take two columns, and those that take none. */
    private const WIDE = '/[\x{1100}-\x{115F}\x{2E80}-\x{A4CF}\x{AC00}-\x{D7A3}\x{F900}-\x{FAFF}\x{FF00}-\x{FF60}'
        . '\x{1F300}-\x{1FAFF}\x{20000}-\x{3FFFD}]/u';
    private const SPACING = '/[^\p{Mn}\p{Cf}]/u';

    private bool $showsProgress = false;

    public function write(string $text): void
    {
        $this->clearProgress();
        // Whoever was reading has gone, as `head` does.
        if (@fwrite(STDOUT, $text) === false) {
            exit(Application::FAILED);
        }
    }

    public function line(string $text): void
    {
        $this->write(Text::line($text) . "\n");
    }

    public function json(mixed $value): void
    {
        $this->write(Json::encode($value) . "\n");
    }

    /**
     * Tells what a command did.
     *
     * @param array<string, mixed> $data
     */
    public function result(Arguments $arguments, string $sentence, array $data): void
    {
        $arguments->has('json') ? $this->json($data) : $this->line($sentence);
    }

    /** A message may quote a URL that was typed in the wrong place, so passwords are taken out. */
    public function error(string $message): void
    {
        $this->clearProgress();
        $message = preg_replace(['~(://[^\s:/@]*:)\S*@~', '~(password=)[^\s&"]*~i'], ['$1***@', '$1***'], $message);
        fwrite(STDERR, 'php-rq: ' . Text::line((string) $message) . "\n");
    }

    /**
     * @param list<string> $headings
     * @param list<list<string|int>> $rows Columns of integers are set to the right.
     */
    public function table(array $headings, array $rows): void
    {
        $show = static fn (string|int $cell): string => is_int($cell) ? number_format($cell) : Text::line($cell);
        $cells = array_map(static fn (array $row): array => array_map($show, $row), [$headings, ...$rows]);

        $lines = array_fill(0, count($cells), '');
        foreach (array_keys($headings) as $column) {
            $widths = array_map(self::width(...), array_column($cells, $column));
            $widest = max(0, ...$widths);
            foreach ($cells as $index => $row) {
                $gap = str_repeat(' ', $widest - $widths[$index]);
                $lines[$index] .= is_int($rows[0][$column] ?? '') ? "$gap$row[$column]  " : "$row[$column]$gap  ";
            }
        }
        $this->write(implode("\n", array_map(rtrim(...), $lines)) . "\n");
    }

    /** Draws over the last progress line, on a terminal only. */
    public function progress(int $tasks, ?float $share): void
    {
        if (stream_isatty(STDERR)) {
            $filled = str_repeat('#', (int) ($share * 30));
            $bar = $share === null ? '' : sprintf('[%-30s] %3d%%  ', $filled, $share * 100);
            fwrite(STDERR, "\r$bar" . Text::count($tasks, 'task') . " added\e[K");
            $this->showsProgress = true;
        }
    }

    /** Returns only if the user agrees. */
    public function confirm(Arguments $arguments, string $action): void
    {
        if ($arguments->has('yes')) {
            return;
        }
        if (!stream_isatty(STDIN)) {
            throw new UsageError("This would $action. Add --yes to go ahead");
        }
        fwrite(STDERR, Text::line(ucfirst($action)) . '? [y/N] ');
        if (!preg_match('/^\s*y(es)?\s*$/i', (string) fgets(STDIN))) {
            throw new \RuntimeException('Nothing was changed');
        }
    }

    private function clearProgress(): void
    {
        if ($this->showsProgress) {
            fwrite(STDERR, "\r\e[K");
            $this->showsProgress = false;
        }
    }

    private static function width(string $text): int
    {
        return (int) preg_match_all(self::SPACING, $text) + (int) preg_match_all(self::WIDE, $text);
    }
}
