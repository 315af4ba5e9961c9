<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console;

use Rq\ConnectionException;
use Rq\Toolkit\Input\Interrupted;
use Rq\Toolkit\Store\NotFound;

/** php-rq: finds the command, runs it, and turns what it throws into a message and an exit code. */
final class Application
{
    public const OK = 0;
    public const FAILED = 1;
    public const USAGE = 2;
    public const NOT_FOUND = 3;
    public const UNREACHABLE = 4;

    /** @param list<string> $words */
    public static function main(#[\SensitiveParameter] array $words): int
    {
        $terminal = new Terminal();
        $name = self::takeName($words);
        try {
            return self::run($name, $words, $terminal);
        } catch (UsageError $error) {
            $command = isset(self::commands()[$name]) ? "php-rq $name" : 'php-rq';
            $terminal->error("{$error->getMessage()}. See \"$command --help\".");
            return self::USAGE;
        } catch (\RuntimeException | \ValueError $error) {
            $terminal->error(self::withOptionNames($error->getMessage()));
            return self::exitCode($error);
        }
    }

    public static function exitCode(\Throwable $error): int
    {
        return match (true) {
            $error instanceof \ValueError => self::USAGE,
            $error instanceof NotFound => self::NOT_FOUND,
            $error instanceof ConnectionException => self::UNREACHABLE,
            $error instanceof Interrupted => 128 + $error->signal,
            default => self::FAILED,
        };
    }

    /** The extension names its arguments, which the user knows as options: $maxTasks is --max-tasks. */
    private static function withOptionNames(string $message): string
    {
        $rest = (string) preg_replace('/^Rq\\\\\S+ Argument #\d+ \((\$\w+)\)/', '$1', $message, 1, $found);

        return $found === 0 ? $message : (string) preg_replace_callback(
            '/\$(\w+)/',
            static fn (array $match): string => $match[1] === 'name'
                ? 'QUEUE'
                : '--' . strtolower((string) preg_replace('/[A-Z]/', '-$0', $match[1])),
            $rest,
        );
    }

    /** @return array<string, Command> */
    private static function commands(): array
    {
        return [
            'work' => new Command\Work(),
            'add' => new Command\Add(),
            'import' => new Command\Import(),
            'stats' => new Command\Stats(),
            'list' => new Command\ListTasks(),
            'show' => new Command\Show(),
            'retry' => new Command\Retry(),
            'remove' => new Command\Remove(),
            'clear' => new Command\Clear(),
            'pause' => Command\Control::pause(),
            'resume' => Command\Control::resume(),
            'restart' => Command\Control::restart(),
            'doctor' => new Command\Doctor(),
            'metrics' => new Command\Metrics(),
            'dashboard' => new Command\Dashboard(),
        ];
    }

    /** @param list<string> $words */
    private static function run(string $name, #[\SensitiveParameter] array $words, Terminal $terminal): int
    {
        if (in_array($name, ['', '--help', '-h'], true)) {
            $terminal->write(self::help());
            return self::OK;
        }
        if ($name === '--version') {
            $terminal->line('php-rq ' . (phpversion('rq') ?: 'without its extension') . ' on PHP ' . PHP_VERSION);
            return self::OK;
        }

        $command = self::commands()[$name] ?? throw new UsageError("Unknown command \"$name\"");
        $arguments = new Arguments($words, $command->usage());
        if ($arguments->has('help')) {
            $terminal->write($command->usage()->help($name));
            return self::OK;
        }
        if (!extension_loaded('rq')) {
            $file = php_ini_loaded_file() ?: 'php.ini';
            throw new \RuntimeException("The rq extension is not loaded. Add \"extension=rq\" to $file");
        }
        return $command->run($arguments, $terminal);
    }

    /**
     * Removes the command's name, which may follow --store or "help".
     *
     * @param list<string> $words
     */
    private static function takeName(#[\SensitiveParameter] array &$words): string
    {
        $first = $words[0] ?? '';
        if ($first === 'help') {
            $words = [...array_slice($words, 1), '--help'];
        }
        $position = $first === '--store' ? 2 : (int) str_starts_with($first, '--store=');

        return array_splice($words, $position, 1)[0] ?? '';
    }

    private static function help(): string
    {
        $summaries = array_map(static fn (Command $command): string => $command->usage()->summary, self::commands());

        return "Usage: php-rq COMMAND [arguments] [options]\n\nCommands:\n" . Usage::columns($summaries) . <<<'TEXT'

            The store comes from --store URL or $RQ_STORE. "php-rq COMMAND --help" describes a command.
            Exit codes: 0 done, 1 failed, 2 wrong usage, 3 no such queue or task, 4 store unreachable.

            TEXT;
    }
}
