<?php

declare(strict_types=1);

namespace Rq\Toolkit\Dashboard;

/**
 * The login of a dashboard that has no application around it.
 *
 * Any user of the machine can reach a loopback port, so data needs a token. It travels in a header and not in a
 * cookie, which a browser would also hand to whoever listens on another port of the same host.
 */
final class Gate
{
    private const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

    /** @var list<string> */
    private readonly array $hosts;

    /** @param list<string> $hosts Names besides those of loopback. Any other is a site that points its DNS here. */
    public function __construct(
        private readonly Dashboard $dashboard,
        #[\SensitiveParameter] private readonly string $token,
        array $hosts,
    ) {
        $this->hosts = array_map(self::hostName(...), [...self::LOOPBACK, ...$hosts]);
    }

    public function handle(Request $request): Response
    {
        $scrapes = $request->method === 'GET' && $request->uri === '/metrics';

        return match (true) {
            !in_array(self::hostName($request->header('host') ?? ''), $this->hosts, true)
                => Response::error(403, 'The dashboard does not answer to this name. See its option --allow-host'),
            !$scrapes && Dashboard::asksForPage($request) => $this->dashboard->handle($request),
            !hash_equals("Bearer $this->token", $request->header('authorization') ?? '')
                => Response::error(401, 'Open the link that "php-rq dashboard" printed when it started'),
            $scrapes => $this->dashboard->metrics(),
            default => $this->dashboard->handle($request),
        };
    }

    /** The port is left out, since a tunnel or a container may change it. */
    private static function hostName(string $host): string
    {
        return strtolower((string) preg_replace('/:\d+$/D', '', $host));
    }
}
