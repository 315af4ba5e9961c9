<?php

/**
 * Prints package.xml with the version in php_rq.h, and with those of the files named on its input that PECL ships.
 */

declare(strict_types=1);

const LAUNCHER = 'tools/support/php-rq';

function entry(string $file): ?string
{
    return match (true) {
        $file === LAUNCHER => <<<XML
            <file name="$file" role="script" baseinstalldir="/">
                <tasks:replace from="@php_bin@" to="php_bin" type="pear-config"/>
                <tasks:replace from="@php_dir@" to="php_dir" type="pear-config"/>
               </file>
            XML,
        (bool) preg_match('~^(src/|config\.m4$|Makefile\.frag$|php_rq\.h$|rq\.c$)~', $file)
            => "<file name=\"$file\" role=\"src\"/>",
        (bool) preg_match('~^(docs/|(README|CHANGELOG)\.md$|LICENSE$)~', $file)
            => "<file name=\"$file\" role=\"doc\"/>",
        (bool) preg_match('~^toolkit/(?!tests/)~', $file)
            => "<file name=\"$file\" role=\"php\" baseinstalldir=\"rq\"/>",
        default => null,
    };
}

$files = array_filter(file('php://stdin', FILE_IGNORE_NEW_LINES) ?: [], 'is_file');
$entries = implode("\n   ", array_filter(array_map('entry', $files)));
$version = preg_replace('/.*PHP_RQ_VERSION "(.+?)".*/s', '$1', (string) file_get_contents('php_rq.h'));

echo preg_replace(
    ['~(<dir name="/">).*(</dir>)~s', '~(<version>\s*<release>)[^<]*~'],
    ["\$1\n   $entries\n  \$2", "\${1}$version"],
    (string) file_get_contents('package.xml'),
);
