<?php

declare(strict_types=1);

namespace Rq\Toolkit\Dashboard;

/** What the dashboard needs of an HTTP request. */
final class Request
{
    /** @var array<string, string> */
    private array $headers = [];

    /** @var array<mixed> */
    private array $query = [];

    /**
     * @param string $uri The path with its query.
     * @param array<string, string|array<?string>> $headers By name, in any case: as PSR-7 or Symfony gives them.
     */
    public function __construct(
        public readonly string $method,
        public readonly string $uri,
        #[\SensitiveParameter] array $headers,
    ) {
        foreach ($headers as $name => $value) {
            $this->headers[strtolower((string) $name)] = implode(', ', (array) $value);
        }
        @parse_str(explode('?', $uri, 2)[1] ?? '', $this->query);
    }

    public static function fromGlobals(): self
    {
        $headers = [];
        foreach ($_SERVER as $name => $value) {
            if (str_starts_with((string) $name, 'HTTP_')) {
                $headers[strtr(substr($name, 5), '_', '-')] = $value;
            }
        }
        return new self($_SERVER['REQUEST_METHOD'], $_SERVER['REQUEST_URI'], $headers);
    }

    public function header(string $name): ?string
    {
        return $this->headers[$name] ?? null;
    }

    public function parameter(string $name): ?string
    {
        return is_string($this->query[$name] ?? null) ? $this->query[$name] : null;
    }

    /**
     * Whether the dashboard's own script sent this. No form or link can set the header, and where an application's
     * CORS rules would let another site's script set it, the browser still says where the request comes from.
     */
    public function isFromOwnPage(): bool
    {
        $site = $this->header('sec-fetch-site');
        $origin = $this->header('origin');

        return $this->header('x-rq-dashboard') !== null && match (true) {
            $site !== null => $site === 'same-origin',
            $origin !== null => preg_replace('~^https?://~', '', $origin) === $this->header('host'),
            default => true,
        };
    }
}
