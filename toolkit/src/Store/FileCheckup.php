<?php

declare(strict_types=1);

namespace Rq\Toolkit\Store;

use Rq\Exception;
use Rq\Queue;

/** Looks for what would make a SQLite store lose tasks. It creates no store. */
final class FileCheckup
{
    private const VOLATILE = '/^(tmpfs|ramfs|overlay)$/';
    private const REMOTE = '/^(nfs|cifs|smb|9p|ceph|vboxsf|fuse\.(sshfs|glusterfs|s3fs))/';
    private const LITTLE_SPACE = 100 * 2 ** 20;

    /** The file that a URL names, ":memory:", or null if it is not that of a file store. */
    public static function pathOf(#[\SensitiveParameter] string $url): ?string
    {
        return preg_match('~^sqlite:(?://)?(?:/(?=:memory:))?([^?]*)~i', $url, $match) ? rawurldecode($match[1]) : null;
    }

    /** @return list<Finding> */
    public static function run(string $url): array
    {
        $path = (string) self::pathOf($url);
        if ($path === ':memory:') {
            $advice = 'Outside tests, name a file: sqlite:///var/lib/app/rq.db';
            return [new Finding('persistence', 'danger', 'Tasks in memory end with their process', $advice)];
        }
        $folder = realpath(dirname(realpath($path) ?: $path));
        if ($folder === false) {
            return [new Finding('file', 'danger', 'There is no folder ' . dirname($path), 'Create it.')];
        }

        return [self::file($url, $path, $folder), self::fileSystem($folder), self::space($folder)];
    }

    private static function file(string $url, string $path, string $folder): Finding
    {
        if (!is_writable($folder) || (file_exists($path) && !is_writable($path))) {
            $advice = 'Let every producer and worker write both the file and its folder.';
            return new Finding('file', 'danger', "This user cannot write $path", $advice);
        }
        if (!file_exists($path)) {
            return new Finding('file', 'warning', "$path does not exist yet", 'Check the path; first use creates it.');
        }
        try {
            Queue::names($url);
            return new Finding('file', 'ok', "$path is a store that this user can write");
        } catch (Exception $exception) {
            return new Finding('file', 'danger', $exception->getMessage(), 'Give rq a file of its own.');
        }
    }

    private static function fileSystem(string $folder): Finding
    {
        [$longest, $type] = [0, 'an unknown file system'];
        foreach (@file('/proc/self/mounts') ?: [] as $mount) {
            [, $point, $kind] = explode(' ', $mount);
            $point = rtrim(stripcslashes($point), '/') . '/';
            if (str_starts_with("$folder/", $point) && strlen($point) >= $longest) {
                [$longest, $type] = [strlen($point), $kind];
            }
        }
        $loss = match (1) {
            preg_match(self::VOLATILE, $type) => 'is lost when the machine or the container goes',
            preg_match(self::REMOTE, $type) => 'can be corrupted, because SQLite needs local locks',
            default => null,
        };

        return $loss === null
            ? new Finding('persistence', 'ok', "The file is on $type")
            : new Finding('persistence', 'danger', "A file on $type $loss", 'Move it to a local disk or volume.');
    }

    private static function space(string $folder): Finding
    {
        $free = (float) disk_free_space($folder);
        $message = number_format($free / 2 ** 20) . ' MB free';

        return $free < self::LITTLE_SPACE
            ? new Finding('space', 'warning', "$message: adds fail when the disk is full", 'Free some space.')
            : new Finding('space', 'ok', $message);
    }
}
