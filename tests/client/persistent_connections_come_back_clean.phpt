--TEST--
However a request leaves a persistent connection, the next gets a clean one
--FILE--
<?php

use Rq\Client;
use Rq\ServerException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$server = new RedisServer(['requirepass' => 'secret']);
$server->call('ACL', 'SETUSER', 'other', 'on', '>word', '~*', '+@all');
$server->call('SET', 'where', 'database 0');
$server->call('RPUSH', 'huge', 'before', str_repeat('x', 10_000_000), 'after');

file_put_contents($script = scratch('request.php'), <<<'PHP'
    <?php
    $client = new Rq\Client();
    $client->pconnect('127.0.0.1', (int) $_GET['port'], context: ['auth' => 'secret']);
    $info = $client->client('info');
    $client->set('watched', 'changed');
    $found = $client->multi()->get('where')->exec();
    echo json_encode([$info['id'], $info['name'], $client->acl('whoami'), $found]), "\n";
    match ($_GET['leave']) {
        'clean' => null,
        'multi' => $client->multi()->set('where', 'overwritten'),
        'pipeline' => $client->pipeline()->set('where', 'overwritten'),
        'watch' => $client->watch('watched'),
        'database' => $client->select(5),
        'raw database' => $client->rawCommand('select', 5),
        'user' => $client->auth(['other', 'word']),
        'name' => $client->client('setname', 'former'),
        'subscription' => $client->subscribe(['news'], fn () => exit),
        'half a reply' => ini_set('memory_limit', '8M') && $client->lrange('huge', 0, -1),
    };
    PHP);
$port = free_port();
$web = new Process(php_command('-ddisplay_errors=1', '-S', "127.0.0.1:$port", $script));
$web->waitFor('started');

$request = function (string $leave) use ($port, $server): array {
    $socket = stream_socket_client("tcp://127.0.0.1:$port");
    fwrite($socket, 'GET /?' . http_build_query(['port' => $server->port, 'leave' => $leave]) . " HTTP/1.0\r\n\r\n");
    if ($leave === 'subscription') {
        wait_until(fn () => $server->call('PUBLISH', 'news', 'stop'), 'the subscriber');
    }
    [$state, $rest] = explode("\n", explode("\r\n\r\n", stream_get_contents($socket))[1], 2);
    $leave === 'half a reply' ? contains('Allowed memory size', $rest) : same('', $rest);
    return json_decode($state);
};

$first = $request('clean');
same(['', 'default', ['database 0']], array_slice($first, 1));
foreach (['multi', 'pipeline', 'watch', 'database', 'raw database', 'user', 'name', 'subscription'] as $leave) {
    $request($leave);
    same($first, $request('clean'), "the same connection, after $leave");
}
foreach ([fn () => $request('half a reply'), fn () => hang_up($server)] as $spoil) {
    $spoil();
    same(array_slice($first, 1), array_slice($request('clean'), 1));
}

// A login does not pass to a Client that gave none, and no two Clients share a connection.
$parameters = ['port' => $server->port, 'persistent' => true];
(new Client($parameters))->auth('secret');
throws(ServerException::class, 'NOAUTH', fn () => (new Client($parameters))->get('where'));
$parameters += ['password' => 'secret', 'database' => 1];
[$one, $other] = [new Client($parameters), new Client($parameters)];
check(($id = $one->client('id')) !== $other->client('id'));
$one->select(2);
unset($one);
same([$id, 1], array_values(array_intersect_key((new Client($parameters))->client('info'), ['id' => 0, 'db' => 0])));
echo "ok\n";
?>
--EXPECT--
ok
