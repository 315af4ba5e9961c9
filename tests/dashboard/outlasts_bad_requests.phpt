--TEST--
The dashboard goes on through bad requests, idle connections and an outage
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/http.inc';

$server = new RedisServer();
(new Rq\Queue($server->url(), 'mail'))->addMessages(array_fill(0, 26, str_repeat('é', 1 << 20)));
$command = php_command('-dmemory_limit=32M', PHP_RQ, 'dashboard', '--listen=0', '--store', $server->url());
[$port, $token] = sscanf((new Process($command))->line(), 'The dashboard is at http://127.0.0.1:%d/#token=%s');
$own = own_headers($token);

for ($idle = []; count($idle) < 300; count($idle) % 20 || http($port, 'GET /?view=')) {
    fwrite($idle[] = stream_socket_client("tcp://127.0.0.1:$port"), 'GET / HT');
}
$answers = [
    "\x16\x03\x01" => 400,
    'GET /?view=nothing' => 404,
    'GET /?view=tasks&queue[]=mail&state=ready' => 400,
    'GET /?view=tasks&queue=mail&state=lost' => 400,
    'GET /?view=tasks&queue=mail&state=ready&offset=-1' => 400,
    'GET /?view=tasks&queue=mail&state=ready&offset=99999999999999999999' => 200,
    'GET /?view=tasks&queue=%FF&state=ready' => 404,
    'POST /?action=retry&queue=mail&id=nobody' => 404,
    'POST /?action=clear&queue=mail&state=running' => 400,
    'DELETE /' => 405,
];
foreach ($answers as $request => $status) {
    same($status, http($port, $request, $own)[0], $request);
}

[$task] = json_decode(http($port, 'GET /?view=tasks&queue=mail&state=ready', $own)[1], true)['tasks'];
same(str_repeat('é', 1 << 14) . '…', $task['body']);

$server->kill();
same(503, http($port, 'GET /?view=queues', $own)[0]);
$server->start();
same(200, http($port, 'GET /?view=queues', $own)[0]);
echo "ok\n";
?>
--EXPECT--
ok
