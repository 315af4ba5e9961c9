<?php

declare(strict_types=1);

namespace Rq\Toolkit\Work;

use Rq\Toolkit\Store\NotFound;
use Rq\Worker;

/** The file that returns a Worker. Each load gives what is on disk then, wherever its symlinks have come to point. */
final class AppFile
{
    public readonly string $path;

    /** The working directory as the shell named it. The system knows only the release that it pointed to then. */
    private readonly string $folder;

    public function __construct(string $path)
    {
        $named = (string) getenv('PWD');
        $this->folder = str_starts_with($named, '/') && realpath($named) === getcwd() ? $named : (string) getcwd();
        $this->path = str_starts_with($path, '/') ? $path : "$this->folder/" . preg_replace('~^(\./)+~', '', $path);

        if (!is_file($this->path)) {
            throw new NotFound("There is no file $this->path");
        }
        // Such a file would seem to work, but heed no option and log nothing.
        $code = (string) @php_strip_whitespace($this->path);
        if (preg_match('/->run\(\);\s*$/', $code) && !preg_match('/\breturn \$\w+;/', $code)) {
            throw new \UnexpectedValueException("$this->path must end by returning its Worker, not by running it");
        }
    }

    public function load(): Worker
    {
        clearstatcache(true);
        @chdir($this->folder);
        // Children share their parent's opcode cache, which would otherwise outlive a deploy.
        ini_set('opcache.validate_timestamps', '1');
        ini_set('opcache.revalidate_freq', '0');
        ini_set('opcache.revalidate_path', '1');

        $worker = (static fn (string $file): mixed => require $file)($this->path);

        return $worker instanceof Worker ? $worker : throw new \UnexpectedValueException(
            "$this->path must return an Rq\\Worker, not " . get_debug_type($worker),
        );
    }
}
