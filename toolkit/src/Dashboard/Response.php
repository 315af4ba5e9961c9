<?php

declare(strict_types=1);

namespace Rq\Toolkit\Dashboard;

use Rq\Toolkit\Report\Json;
use Rq\Toolkit\Report\Text;

final class Response
{
    /** @var array<string, string> */
    public readonly array $headers;

    /** @param string $policy What the content may load or run, which is otherwise nothing. */
    public function __construct(
        public readonly int $status,
        string $type,
        public readonly string $body,
        string $policy = '',
    ) {
        $this->headers = [
            'Content-Type' => $type,
            'Content-Security-Policy' => "default-src 'none'; base-uri 'none'; form-action 'none'; "
                . "frame-ancestors 'none'$policy",
            'Cache-Control' => 'no-store',
            'Cross-Origin-Resource-Policy' => 'same-origin',
            'Referrer-Policy' => 'same-origin',
            'X-Content-Type-Options' => 'nosniff',
        ];
    }

    /** @param array<string, mixed> $data */
    public static function json(array $data, int $status = 200): self
    {
        return new self($status, 'application/json', Json::encode($data));
    }

    public static function error(int $status, string $message): self
    {
        return self::json(['error' => Text::line($message)], $status);
    }

    /** Answers the request that PHP is serving. */
    public function send(): void
    {
        http_response_code($this->status);
        foreach ($this->headers as $name => $value) {
            header("$name: $value");
        }
        echo $this->body;
    }
}
