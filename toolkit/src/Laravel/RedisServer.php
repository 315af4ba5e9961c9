<?php

declare(strict_types=1);

namespace Rq\Toolkit\Laravel;

use InvalidArgumentException;
use SensitiveParameter;

/** One connection of config/database.php, in rq's terms. */
final class RedisServer
{
    /** The TLS settings of a stream context that have a URL option. */
    private const TLS_OPTIONS = [
        'cafile' => 'cafile',
        'local_cert' => 'cert',
        'local_pk' => 'key',
        'peer_name' => 'peer_name',
    ];

    /** @var array<string, mixed> */
    public readonly array $settings;

    /**
     * @param array<string, mixed> $config the connection's own settings
     * @param array<string, mixed> $options those of all connections; they take precedence as they do for phpredis
     */
    public function __construct(#[SensitiveParameter] array $config, #[SensitiveParameter] array $options)
    {
        $ownPrefix = isset($config['prefix']) ? ['prefix' => $config['prefix']] : [];
        $this->settings = [...$config, ...$options, ...$config['options'] ?? [], ...$ownPrefix];
    }

    public function keyPrefix(): string
    {
        return (string) ($this->settings['prefix'] ?? '');
    }

    /** @param array<string, string> $query */
    public function url(array $query = []): string
    {
        $settings = $this->settings;
        preg_match('~^(?:(\w+)://)?(.*)$~s', $settings['path'] ?? $settings['host'] ?? '127.0.0.1', $match);
        [, $scheme, $host] = $match + ['', '', ''];
        $scheme = $scheme ?: $settings['scheme'] ?? $settings['driver'] ?? 'tcp';
        $database = (int) ($settings['database'] ?? 0);

        $context = $settings['context'] ?? [];
        $tls = $context['stream'] ?? $context['ssl'] ?? $context;
        foreach (array_intersect_key($tls, self::TLS_OPTIONS) as $name => $file) {
            $query[self::TLS_OPTIONS[$name]] = $file;
        }
        if (($settings['timeout'] ?? 0) > 0) {
            $query['timeout'] = $settings['timeout'];
        }

        if (str_starts_with($host, '/')) {
            $url = 'unix://' . $this->credentials() . implode('/', array_map(rawurlencode(...), explode('/', $host)));
            $query['db'] = $database;
        } else {
            $host = str_contains($host, ':') ? '[' . trim($host, '[]') . ']' : $host;
            $url = match (strtolower($scheme)) {
                'tcp', 'redis' => 'redis://',
                'tls', 'ssl', 'rediss' => 'rediss://',
                default => throw new InvalidArgumentException("rq cannot reach Redis over [$scheme]"),
            } . $this->credentials() . $host . ':' . ($settings['port'] ?? 6379) . "/$database";
        }

        return rtrim($url . '?' . http_build_query($query, '', '&', PHP_QUERY_RFC3986), '?');
    }

    private function credentials(): string
    {
        $password = $this->settings['password'] ?? '';
        [$user, $password] = is_array($password) ? $password : [$this->settings['username'] ?? '', $password];

        return $password === '' ? '' : rawurlencode((string) $user) . ':' . rawurlencode((string) $password) . '@';
    }
}
