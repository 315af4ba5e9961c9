<?php

/**
 * The process behind Proxy: relays port $argv[1] to port $argv[2], and takes orders on its input.
 */

declare(strict_types=1);

require __DIR__ . '/Link.php';

$context = stream_context_create(['socket' => ['tcp_nodelay' => true, 'backlog' => 511]]);
$listener = stream_socket_server("tcp://127.0.0.1:$argv[1]", context: $context);
echo "listening\n";

$links = $rules = [];
$stalled = false;
$connections = 0;
while (true) {
    $links = array_filter($links, fn (Link $link) => $link->isOpen());
    $active = $stalled ? [] : $links;
    $readable = array_merge([STDIN, $listener], ...array_map(fn (Link $link) => $link->sources(), $active));
    $writable = array_merge(...array_map(fn (Link $link) => $link->destinations(), $active));
    $none = null;
    stream_select($readable, $writable, $none, 0, 10_000);

    if (in_array($listener, $readable, true) && $client = @stream_socket_accept($listener, 0)) {
        $connections++;
        $server = @stream_socket_client("tcp://127.0.0.1:$argv[2]", context: $context);
        $server ? $links[] = new Link($client, $server) : fclose($client);
    }
    foreach ($active as $link) {
        $link->relay($rules);
    }
    if (in_array(STDIN, $readable, true)) {
        [$order, $request, $amount] = json_decode(fgets(STDIN) ?: exit);
        $answer = match ($order) {
            'cut' => array_map(fn (Link $link) => $link->close(), $links),
            'silence' => array_map(fn (Link $link) => $link->silence(), $links),
            'stall', 'resume' => $stalled = $order === 'stall',
            'cutReply', 'swallowReply', 'delayReply' => $rules[] = [$order, hex2bin($request), $amount],
            'faults' => Link::$faults,
            'connections' => $connections,
        };
        echo (int) $answer, "\n";
    }
}
