<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console;

use Rq\Queue;
use Rq\State;
use Rq\Toolkit\Store\FileCheckup;
use Rq\Toolkit\Store\NotFound;
use Rq\Toolkit\Store\Queues;

/** A command line, checked against a Usage. */
final class Arguments
{
    /** @var list<string> */
    public readonly array $operands;

    /** @var array<string, string> */
    private array $options = [];

    /** @param list<string> $words */
    public function __construct(#[\SensitiveParameter] array $words, Usage $usage)
    {
        $takesValue = [];
        foreach (array_keys($usage->options) as $form) {
            $takesValue[explode(' ', $form)[0]] = str_contains($form, ' ');
        }

        $operands = [];
        while (($word = array_shift($words)) !== null && $word !== '--') {
            if (!preg_match('/^-[^\d]/', $word)) {
                $operands[] = $word;
                continue;
            }
            $parts = explode('=', $word === '-h' ? '--help' : $word, 2);
            [$name, $value] = [$parts[0], $parts[1] ?? null];
            $this->options[substr($name, 2)] = match (true) {
                !isset($takesValue[$name]) => throw new UsageError("Unknown option $name"),
                isset($this->options[substr($name, 2)]) => throw new UsageError("$name is given twice"),
                !$takesValue[$name] => $value === null ? '' : throw new UsageError("$name takes no value"),
                $value !== null => $value,
                str_starts_with($words[0] ?? '--', '--') => throw new UsageError("$name needs a value"),
                default => (string) array_shift($words),
            };
        }
        $this->operands = [...$operands, ...$words];

        if (!$this->has('help')) {
            $this->checkOperands($usage->operands);
        }
    }

    public function has(string $name): bool
    {
        return isset($this->options[$name]);
    }

    public function text(string $name): ?string
    {
        return $this->options[$name] ?? null;
    }

    /** @param list<string> $choices */
    public function choice(string $name, array $choices): ?string
    {
        $value = $this->text($name);

        return $value === null || in_array($value, $choices, true)
            ? $value
            : throw new UsageError("--$name must be " . implode(' or ', $choices) . ", not \"$value\"");
    }

    public function integer(string $name, int $least = 1): ?int
    {
        $value = $this->text($name);

        return match (true) {
            $value === null => null,
            preg_match('/^-?\d{1,18}$/D', $value) && (int) $value >= $least => (int) $value,
            default => throw new UsageError("--$name must be a whole number from $least up, not \"$value\""),
        };
    }

    public function seconds(string $name): ?float
    {
        $units = ['' => 1, 'ms' => 0.001, 's' => 1, 'm' => 60, 'h' => 3600, 'd' => 86400];

        return $this->measure($name, $units, 'seconds, or a time such as 500ms, 10m or 2h');
    }

    /** A unit is required, since a bare number means bytes to some programs and megabytes to others. */
    public function bytes(string $name): ?int
    {
        $units = ['k' => 2 ** 10, 'kb' => 2 ** 10, 'm' => 2 ** 20, 'mb' => 2 ** 20, 'g' => 2 ** 30, 'gb' => 2 ** 30];
        $bytes = $this->measure($name, $units, 'a size such as 256M or 1G');

        return $bytes === null ? null : (int) $bytes;
    }

    public function store(): string
    {
        return trim($this->text('store') ?? (string) getenv('RQ_STORE'))
            ?: throw new UsageError('Name the store with --store or RQ_STORE, for example redis://127.0.0.1');
    }

    /** A queue to add to, which may be new, as may its store. */
    public function destination(string $name): Queue
    {
        return FileCheckup::pathOf($this->store()) === ':memory:'
            ? throw new UsageError('Tasks in sqlite::memory: would end with this command: name a file')
            : new Queue($this->store(), $name);
    }

    /** The queues of a store that exists, since a mistyped path would otherwise make an empty one. */
    public function queues(): Queues
    {
        $path = FileCheckup::pathOf($this->store());
        if ($path !== null && is_executable(dirname($path)) && !file_exists($path)) {
            throw new NotFound("There is no file store $path");
        }

        return new Queues($this->store());
    }

    public static function state(string $word): State
    {
        return State::tryFrom(strtolower($word)) ?? throw new UsageError(
            "\"$word\" is not a state. They are " . implode(', ', array_column(State::cases(), 'value')),
        );
    }

    /** @param array<string, float|int> $units */
    private function measure(string $name, array $units, string $expected): ?float
    {
        $value = $this->text($name);
        if ($value === null) {
            return null;
        }
        preg_match('/^(\d{0,9}\.?\d{1,9}) ?([a-z]*)$/D', strtolower($value), $parts);
        if ($parts === [] || !isset($units[$parts[2]])) {
            throw new UsageError("--$name must be $expected, not \"$value\"");
        }
        return (float) $parts[1] * $units[$parts[2]];
    }

    private function checkOperands(string $pattern): void
    {
        $names = array_filter(explode(' ', $pattern));
        $missing = $names[count($this->operands)] ?? '[';
        if ($missing[0] !== '[') {
            throw new UsageError(rtrim($missing, '.') . ' is missing');
        }
        if (!str_contains($pattern, '...') && count($this->operands) > count($names)) {
            throw new UsageError("Unexpected argument \"{$this->operands[count($names)]}\"");
        }
    }
}
