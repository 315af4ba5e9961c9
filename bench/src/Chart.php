<?php

declare(strict_types=1);

namespace Rq\Bench;

/** An SVG of rq's lead over the best peer in each job, on a logarithmic scale that starts from a tie. */
final class Chart
{
    private const WIDTH = 960;
    private const TIE_X = 400;
    private const DECADE_WIDTH = 170;
    private const BAR_PITCH = 26;
    private const TOP = 62;

    /** @var list<array{string, string, float}> job, best peer, ratio */
    private array $bars = [];

    /** @param array<string, float> $ratios by peer */
    public function add(string $job, array $ratios): void
    {
        asort($ratios);
        $this->bars[] = [str_replace('`', '', $job), (string) array_key_first($ratios), (float) reset($ratios)];
    }

    public function draw(): string
    {
        $bottom = self::TOP + count($this->bars) * self::BAR_PITCH;
        $shapes = [self::text(16, 26, 'start', 'How many times better rq is than the best peer in each job', 'bold')];
        foreach ([1, 2, 5, 10, 20, 50, 100] as $ratio) {
            $x = self::x($ratio);
            $shapes[] = sprintf('<path d="M%d %dV%d" stroke="#d8dee4"/>', $x, self::TOP - 4, $bottom);
            $shapes[] = self::text($x, self::TOP - 10, 'middle', "{$ratio}×");
        }
        foreach ($this->bars as $i => [$job, $peer, $ratio]) {
            $y = self::TOP + $i * self::BAR_PITCH;
            $x = self::x($ratio);
            $colour = $ratio >= 1 ? '#1f6feb' : '#cf222e';
            $bar = sprintf('M%d %dH%d', self::TIE_X, $y + 11, $x);
            $shapes[] = sprintf('<path d="%s" stroke="%s" stroke-width="18"/>', $bar, $colour);
            $shapes[] = self::text(min($x, self::TIE_X) - 8, $y + 16, 'end', $job);
            $shapes[] = self::text(max($x, self::TIE_X) + 8, $y + 16, 'start', Figure::format($ratio) . "× $peer");
        }

        return sprintf(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="sans-serif" font-size="13">'
                . "\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n%s\n</svg>\n",
            self::WIDTH,
            $bottom + 12,
            implode("\n", $shapes),
        );
    }

    private static function x(float $ratio): int
    {
        return self::TIE_X + (int) round(self::DECADE_WIDTH * log10($ratio));
    }

    private static function text(int $x, int $y, string $anchor, string $text, string $weight = 'normal'): string
    {
        return "<text x=\"$x\" y=\"$y\" text-anchor=\"$anchor\" font-weight=\"$weight\">"
            . htmlspecialchars($text) . '</text>';
    }
}
