<?php

declare(strict_types=1);

namespace Rq\Demo;

/** Lines that stay, and under them a block that is redrawn. Away from a terminal the block is printed once. */
final class Screen
{
    private const BOLD = '1';
    private const DIM = '2';
    private const RED = '31';
    private const GREEN = '32';
    private const CYAN = '36';
    private const BAR_WIDTH = 40;

    private readonly bool $isTerminal;

    /** @var list<string> */
    private array $block = [];

    public function __construct()
    {
        $this->isTerminal = stream_isatty(STDOUT) && getenv('TERM') !== 'dumb';
    }

    /** Text that a terminal cannot take for commands. */
    public static function plain(string $text): string
    {
        return (string) preg_replace('/[\x00-\x1F\x7F]|\xC2[\x80-\x9F]/', '?', $text);
    }

    public static function plural(int $count, string $noun): string
    {
        return number_format($count) . " $noun" . ($count === 1 ? '' : 's');
    }

    public function heading(string $title, string $subject): void
    {
        $this->redraw("\n  " . $this->paint(self::BOLD, $title) . '  ' . self::plain($subject) . "\n\n");
    }

    public function step(string $text): void
    {
        $this->redraw('  ' . $this->paint(self::GREEN, '✓') . " $text\n");
    }

    public function alarm(string $text): void
    {
        $this->redraw('  ' . $this->paint(self::RED, "✗ $text") . "\n");
    }

    public function result(string $name, string $value, string $remark, bool $good = true): void
    {
        $value = $this->paint(self::BOLD . ';' . ($good ? self::GREEN : self::RED), $value);
        $this->redraw(sprintf("  %-10s %s%s\n", $name, $value, $remark ? $this->paint(self::DIM, ", $remark") : ''));
    }

    /** @param list<string> $rows */
    public function live(array $rows): void
    {
        $this->redraw('', $rows);
    }

    /** Makes the block as it stands part of what stays. */
    public function keep(): void
    {
        $this->redraw(implode("\n", $this->block) . "\n\n");
    }

    public function progress(int $done, int $total): string
    {
        $bar = $this->bar($done / $total, self::GREEN);
        return sprintf('  %-10s %s %11s  %3d%%', 'Confirmed', $bar, number_format($done), 100 * $done / $total);
    }

    public function worker(int $number, int $runs, int $total, bool $isAlive): string
    {
        $bar = $this->bar($runs / $total, $isAlive ? self::CYAN : self::RED);
        $fate = $isAlive ? '' : '  ' . $this->paint(self::RED, 'killed');
        return sprintf('  %-10s %s %11s%s', "Worker $number", $bar, number_format($runs), $fate);
    }

    private function bar(float $fraction, string $colour): string
    {
        $full = (int) (min($fraction, 1) * self::BAR_WIDTH);
        $empty = str_repeat('─', self::BAR_WIDTH - $full);
        return $this->paint($colour, str_repeat('━', $full)) . $this->paint(self::DIM, $empty);
    }

    private function paint(string $style, string $text): string
    {
        return $this->isTerminal ? "\e[{$style}m$text\e[0m" : $text;
    }

    /** @param list<string> $block */
    private function redraw(string $lasting, array $block = []): void
    {
        if ($this->isTerminal) {
            $erase = $this->block ? "\e[" . count($this->block) . "F\e[J" : '';
            // Without wrapping, a row takes one line however narrow the window is.
            $lasting = "$erase$lasting\e[?7l" . implode(array_map(fn (string $row) => "$row\n", $block)) . "\e[?7h";
        }
        echo $lasting;
        $this->block = $block;
    }
}
