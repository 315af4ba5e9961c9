<?php

declare(strict_types=1);

namespace Rq\Toolkit\Work;

/** Lets one process of this user run under a name. The system frees the name when that process ends, however it does. */
final class Singleton
{
    /** @var resource */
    private readonly mixed $file;

    public function __construct(#[\SensitiveParameter] string $name)
    {
        $this->file = fopen(self::privateFolder() . '/' . hash('sha256', $name), 'ce')
            ?: throw new \RuntimeException('Cannot open the lock file of --singleton');
    }

    public function acquire(): bool
    {
        return flock($this->file, LOCK_EX | LOCK_NB, $taken)
            || ($taken ? false : throw new \RuntimeException('Cannot lock the file of --singleton'));
    }

    /** For a forked child, which would otherwise keep the name after its parent has gone. */
    public function leaveToParent(): void
    {
        fclose($this->file);
    }

    /** In a shared folder, another user could hold the lock, and no worker would ever start. */
    private static function privateFolder(): string
    {
        $probe = tmpfile() ?: throw new \RuntimeException('--singleton cannot write in ' . sys_get_temp_dir());
        $user = fstat($probe)['uid'] ?? -1;
        $folder = sys_get_temp_dir() . "/php-rq-$user";
        @mkdir($folder, 0700);

        $status = @lstat($folder);
        if ($status === false || $status['uid'] !== $user || ($status['mode'] & 0170077) !== 0040000) {
            throw new \RuntimeException("--singleton needs $folder to be a folder that only this user can open");
        }
        return $folder;
    }
}
