<?php

declare(strict_types=1);

/** A real php-fpm with one child, which serves one script. */
final class Fpm
{
    private string $folder;

    /** @param string $code the script, without its opening tag */
    public function __construct(string $code, array $ini = [])
    {
        mkdir($this->folder = scratch('fpm-' . bin2hex(random_bytes(3))));
        file_put_contents("$this->folder/index.php", "<?php $code");
        file_put_contents("$this->folder/fpm.conf", implode("\n", [
            'error_log = /dev/stderr',
            '[test]',
            "listen = $this->folder/socket",
            'pm = static',
            'pm.max_children = 1',
        ]));
        $binary = '/usr/sbin/php-fpm' . PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION;
        $ini += ['display_errors' => 1, 'html_errors' => 0, 'log_errors' => 0];
        $options = array_map(fn ($name) => "-d$name=$ini[$name]", array_keys($ini));
        (new Process([$binary, '-F', '-R', '-y', "$this->folder/fpm.conf", ...$options]))->waitFor('ready to handle');
    }

    /** Makes a request with these $_GET values, and returns the body of the answer. */
    public function get(array $query = []): string
    {
        $variables = [
            'SCRIPT_FILENAME' => "$this->folder/index.php",
            'REQUEST_METHOD' => 'GET',
            'QUERY_STRING' => http_build_query($query),
        ];
        $pairs = '';
        foreach ($variables as $name => $value) {
            $pairs .= pack('NN', strlen($name) | 1 << 31, strlen($value) | 1 << 31) . $name . $value;
        }
        [$begin, $parameters, $input, $output] = [1, 4, 5, 6];
        $record = fn (int $type, string $bytes) => pack('CCnnxx', 1, $type, 1, strlen($bytes)) . $bytes;

        $socket = stream_socket_client("unix://$this->folder/socket");
        $request = $record($begin, pack('nx6', 1)) . $record($parameters, $pairs) . $record($parameters, '');
        fwrite($socket, $request . $record($input, ''));
        $records = stream_get_contents($socket);

        for ($at = 0, $answer = ''; $at < strlen($records); $at += 8 + $head['size'] + $head['padding']) {
            $head = unpack('x/Ctype/x2/nsize/Cpadding', $records, $at);
            $answer .= $head['type'] === $output ? substr($records, $at + 8, $head['size']) : '';
        }
        return explode("\r\n\r\n", $answer, 2)[1] ?? fail('php-fpm gave no answer');
    }
}
