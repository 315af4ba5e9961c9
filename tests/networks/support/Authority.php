<?php

declare(strict_types=1);

/** A certificate authority of the test's own. */
final class Authority
{
    public readonly string $cafile;
    private string $key;

    public function __construct()
    {
        [$this->cafile, $this->key] = $this->create('/CN=rq test authority ' . bin2hex(random_bytes(4)));
    }

    /**
     * @param string $names such as "DNS:localhost,IP:127.0.0.1"
     * @return array{string, string} the files of the certificate and its key
     */
    public function issue(string $names): array
    {
        $signer = ['-CA', $this->cafile, '-CAkey', $this->key];
        $extensions = ['-addext', "subjectAltName=$names", '-addext', 'basicConstraints=CA:FALSE'];
        return $this->create('/CN=rq test', ...$signer, ...$extensions);
    }

    /** The lines of redis.conf for a server that has a certificate of this authority, all but "tls-port". */
    public function serverConfig(string $names = 'DNS:localhost,IP:127.0.0.1'): array
    {
        [$cert, $key] = $this->issue($names);
        return [
            'tls-cert-file' => $cert,
            'tls-key-file' => $key,
            'tls-ca-cert-file' => $this->cafile,
            'tls-auth-clients' => 'no',
        ];
    }

    /** A server that speaks TLS on the port returned with it. */
    public function serve(array $config = []): array
    {
        $port = free_port();
        return [new RedisServer($config + ['tls-port' => $port] + $this->serverConfig()), $port];
    }

    private function create(string $subject, string ...$options): array
    {
        $name = scratch(bin2hex(random_bytes(4)));
        $command = 'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2';
        $files = ['-out', "$name.crt", '-keyout', "$name.key"];
        (new Process([...explode(' ', $command), '-subj', $subject, ...$files, ...$options]))->finish();
        return ["$name.crt", "$name.key"];
    }
}
