<?php

declare(strict_types=1);

namespace Rq\Toolkit\Dashboard;

/** The one HTML document, with its style and scripts inside, so that it works at any URL and loads nothing. */
final class Page
{
    private const SCRIPTS = ['dom', 'format', 'chart', 'queues', 'tasks', 'workers', 'app'];

    public static function render(): Response
    {
        $style = self::asset('style.css');
        $script = implode("\n", array_map(static fn (string $name): string => self::asset("$name.js"), self::SCRIPTS));
        $html = strtr(self::asset('page.html'), [
            '<style></style>' => "<style>$style</style>",
            '<script></script>' => "<script type=\"module\">$script</script>",
        ]);

        return new Response(200, 'text/html; charset=utf-8', $html, sprintf(
            "; connect-src 'self'; img-src data:; style-src %s; script-src %s",
            self::digest($style),
            self::digest($script),
        ));
    }

    /** A browser hashes the text with its line ends as "\n", whatever a checkout has made of them. */
    private static function asset(string $name): string
    {
        return str_replace("\r\n", "\n", (string) file_get_contents(__DIR__ . "/assets/$name"));
    }

    private static function digest(string $text): string
    {
        return "'sha256-" . base64_encode(hash('sha256', $text, true)) . "'";
    }
}
