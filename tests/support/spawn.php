<?php

declare(strict_types=1);

/**
 * The command that runs this PHP, with this process's ini options and so with this build of the extension.
 *
 * @return list<string>
 */
function php_command(string ...$arguments): array
{
    $own = explode("\0", file_get_contents('/proc/self/cmdline'));
    $command = [PHP_BINARY];
    for ($i = 1; str_starts_with($own[$i], '-') && !in_array($own[$i], ['-f', '-r']); $i++) {
        array_push($command, $own[$i], ...(in_array($own[$i], ['-c', '-d']) ? [$own[++$i]] : []));
    }
    return [...$command, ...$arguments];
}

/**
 * Runs a closure in a new PHP process: not a fork, so it shares nothing with the test.
 *
 * The child has the harness, the .inc files and imports of the test, and copies of the values that the closure
 * captures, which must be serializable. It does not have the functions that the test itself declares.
 *
 * @param array<string, string> $ini
 * @param array<string, string> $env
 * @param list<string> $wrapper a program that runs PHP, such as faketime
 */
function spawn(Closure $main, array $ini = [], array $env = [], array $wrapper = []): Process
{
    $function = new ReflectionFunction($main);
    preg_match_all('/^use [^;(]+;/m', file_get_contents($function->getFileName()), $imports);
    $includes = [__DIR__ . '/bootstrap.php', ...preg_grep('/\.inc$/', get_included_files())];

    $code = '<?php ' . implode(' ', $imports[0]);
    foreach ($includes as $file) {
        $code .= ' require_once ' . var_export($file, true) . ';';
    }
    $code .= " extract(unserialize(hex2bin('" . bin2hex(serialize($function->getClosureUsedVariables())) . "')));";
    $code .= str_repeat("\n", $function->getStartLine() - 1) . '(' . closure_source($function) . ")();\n";
    file_put_contents($script = tempnam(scratch('.processes'), 'child'), $code);

    $options = array_map(fn ($name) => "-d$name=$ini[$name]", array_keys($ini));
    return new Process([...$wrapper, ...php_command(...$options), $script], $env);
}

/** The closure's text. Of several that start on its line, it takes the one that is passed to spawn(), or the first. */
function closure_source(ReflectionFunction $function): string
{
    $tokens = PhpToken::tokenize(file_get_contents($function->getFileName()));
    $onItsLine = fn (PhpToken $token) => $token->line === $function->getStartLine() && $token->is([T_FUNCTION, T_FN]);
    $starts = array_keys(array_filter($tokens, $onItsLine));
    $spawned = array_filter($starts, fn (int $start) => $tokens[$start - 2]->text === 'spawn');

    $source = '';
    $depth = 0;
    foreach (array_slice($tokens, min($spawned ?: $starts)) as $token) {
        $mark = $token->is(T_ENCAPSED_AND_WHITESPACE) ? '' : $token->text;
        if ($depth === 0 && in_array($mark, [',', ';', ')', ']'], true)) {
            break;
        }
        $depth += in_array($mark, ['(', '[', '{', '${', '#['], true) - in_array($mark, [')', ']', '}'], true);
        $source .= $token->is(T_DIR) ? var_export(dirname($function->getFileName()), true) : $token->text;
    }
    return $source;
}

/**
 * An LD_PRELOAD for a child, with a library built from these C files. Under it the extension sees preloaded functions,
 * where PHP would otherwise bind it straight to libc.
 */
function preloading(string ...$sources): string
{
    $library = tempnam(scratch(), 'library');
    $sources[] = __DIR__ . '/../../tools/support/shallow_dlopen.c';
    (new Process(['cc', '-shared', '-fPIC', '-o', $library, ...$sources], ['LD_PRELOAD' => '']))->finish();
    return "$library " . getenv('LD_PRELOAD');
}

/** pcntl_fork(), once the keeper sleeps: AddressSanitizer hangs in a child forked while another thread allocates. */
function fork(): int
{
    $others = array_diff(glob('/proc/self/task/*/stat'), ['/proc/self/task/' . getmypid() . '/stat']);
    wait_until(fn () => !preg_grep('/\) S /', array_map('file_get_contents', $others), PREG_GREP_INVERT));
    return pcntl_fork();
}
