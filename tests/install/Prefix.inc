<?php

declare(strict_types=1);

require __DIR__ . '/../support/examples.inc';

const CHECKOUT = __DIR__ . '/../..';

/** A place to install into, whose PHP has the system's extensions but not the rq that was built in the checkout. */
final class Prefix
{
    public readonly string $path;

    public function __construct()
    {
        $this->path = scratch('prefix');
        array_map(fn ($folder) => mkdir("$this->path/$folder", recursive: true), ['bin', 'ini', 'lib']);
        foreach (preg_grep('/rq\.ini$/', glob(getenv('PHP_INI_SCAN_DIR') . '/*'), PREG_GREP_INVERT) as $ini) {
            copy($ini, "$this->path/ini/" . basename($ini));
        }

        // Both make and pecl ask php-config where an extension goes.
        $system = exec('command -v php-config');
        file_put_contents("$this->path/bin/php-config", <<<SH
            #!/bin/sh
            case \$1 in
                --prefix) echo '$this->path' ;;
                --extension-dir) echo '$this->path/lib' ;;
                *) exec '$system' "\$@" ;;
            esac
            SH);
        chmod("$this->path/bin/php-config", 0755);
        same('no rq', $this->run('php -r \'echo extension_loaded("rq") ? "rq" : "no rq";\''));
    }

    /** Starts a shell script in the test's folder, where $CHECKOUT and $PREFIX are set. */
    public function start(string $script): Process
    {
        return new Process(['bash', '-euc', $script], [
            'CHECKOUT' => realpath(CHECKOUT),
            'PREFIX' => $this->path,
            'PATH' => "$this->path/bin:" . getenv('PATH'),
            'PHP_INI_SCAN_DIR' => "$this->path/ini",
            'COMPOSER_ALLOW_SUPERUSER' => '1',
        ], scratch());
    }

    public function run(string $script): string
    {
        return $this->start($script)->finish(500);
    }

    public function enable(): void
    {
        file_put_contents("$this->path/ini/99-rq.ini", "extension=$this->path/lib/rq.so\n");
    }

    public function runFirstExample(): void
    {
        file_put_contents(scratch('example.php'), example_script(CHECKOUT . '/README.md', redis(), mostBlocks: 1));
        check_example('README.md', $this->start('php example.php'));
    }
}
