<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console;

/** What a command takes. Both its parser and its help come from this. */
final class Usage
{
    public const JSON = ['--json' => 'Print JSON'];
    public const YES = ['--yes' => 'Do not ask first'];

    /** @var array<string, string> */
    public readonly array $options;

    /**
     * @param string $operands Such as "QUEUE [ID...]".
     * @param array<string, string> $options Help by form: "--flag" or "--option VALUE".
     */
    public function __construct(
        public readonly string $operands,
        public readonly string $summary,
        array $options = [],
        private readonly string $details = '',
    ) {
        $this->options = $options + [
            '--store URL' => 'The store; by default $RQ_STORE',
            '--help' => 'Print this help',
        ];
    }

    public function help(string $command): string
    {
        $text = rtrim("Usage: php-rq $command $this->operands") . " [options]\n\n$this->summary.\n\n";
        if ($this->details !== '') {
            $text .= wordwrap($this->details, 100) . "\n\n";
        }
        return $text . "Options:\n" . self::columns($this->options);
    }

    /** @param array<string, string> $rows */
    public static function columns(array $rows): string
    {
        $width = max(0, ...array_map(strlen(...), array_keys($rows)));
        $text = '';
        foreach ($rows as $name => $help) {
            $text .= sprintf("  %-{$width}s  %s\n", $name, $help);
        }
        return $text;
    }
}
