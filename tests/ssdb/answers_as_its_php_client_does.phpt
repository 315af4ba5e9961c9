--TEST--
Queues and hashes give the responses of the SSDB client, on SSDB and on Redis
--FILE--
<?php

use Rq\Client;
use Rq\ConnectionException;
use Rq\ServerException;
use Rq\Ssdb;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/stand_in.inc';
require __DIR__ . '/../client/helpers.inc';

$port = SsdbStandIn::start('p@ss');

foreach (["ssdb://:p%40ss@127.0.0.1:$port", redis()->url(), new Client(redis()->url('/2?prefix=app:'))] as $server) {
    $ssdb = new Ssdb($server);

    same(1, $ssdb->qpush('export', 'b')->data);
    same(4, $ssdb->qpush_back('export', ['c', 4], 'e')->data);
    same(5, $ssdb->qpush_front('export', 'a')->data);
    same([1, 0], [$ssdb->hset('export', 'b', 'new')->data, $ssdb->hset('export', 'b', 'changed')->data]);
    same([5, 1], [$ssdb->qsize('export')->data, $ssdb->hsize('export')->data]);
    same(['a', 'e'], [$ssdb->qfront('export')->data, $ssdb->qback('export')->data]);
    same('4', $ssdb->qget('export', -2)->data);
    same(['b', 'c'], $ssdb->qslice('export', 1, 2)->data);
    same('a', $ssdb->qpop('export', 1)->data);
    same(['b', 'c'], $ssdb->qpop_front('export', 2)->data);
    same(['e', '4'], $ssdb->qpop_back('export', PHP_INT_MAX)->data);
    same([], $ssdb->qpop('export', 2)->data);

    foreach ([$ssdb->qpop('export'), $ssdb->qfront('export'), $ssdb->hget('export', 'none')] as $miss) {
        same(['not_found', null, false, true], [$miss->code, $miss->data, $miss->ok(), $miss->not_found()]);
    }
    $hit = $ssdb->hget('export', 'b');
    same(['cmd' => 'hget', 'code' => 'ok', 'data' => 'changed', 'message' => null], (array) $hit);
    same([true, false], [$hit->ok(), $hit->not_found()]);
    same([false, true], [$ssdb->hexists('export', 'none')->data, $ssdb->hexists('export', 'none')->ok()]);

    same([1, 6], [$ssdb->hincr('export', '9')->data, $ssdb->hincr('export', '10', 6)->data]);
    same([10 => '6', 9 => '1', 'b' => 'changed'], $ssdb->hgetall('export')->data);
    $failed = warns('not an integer', fn () => $ssdb->hincr('export', 'b'));
    same(['error', null, false, false], [$failed->code, $failed->data, $failed->ok(), $failed->not_found()]);
    contains('not an integer', $failed->message);

    $ssdb->qpush('export', range(1, 350));
    same(array_map(strval(...), range(1, 250)), $ssdb->qpop('export', 250)->data);
    same([100, 0, 3], [$ssdb->qclear('export')->data, $ssdb->qsize('export')->data, $ssdb->hsize('export')->data]);
    same([1, 2, 0], [$ssdb->hdel('export', 'b')->data, $ssdb->hclear('export')->data, $ssdb->hclear('export')->data]);
    $ssdb->qpush('kept', 'item');
}

$redis = redis()->connect();
same(['phprq:ssdb:queue:kept'], $redis->call('KEYS', '*'));
$redis->call('SELECT', 2);
same(['app:ssdb:queue:kept'], $redis->call('KEYS', '*'));

$proxy = new Proxy($port);
$cutOff = new Ssdb("ssdb://:p%40ss@127.0.0.1:$proxy->port");
$cutOff->qpush('cut', 'a', 'b', 'c');
$proxy->cutReply('LPOP', strlen("$1\r\na\r\n"));
same(['a'], warns('more may have been removed', fn () => $cutOff->qpop('cut', 3))->data);

$client = new Rq\Client("ssdb://127.0.0.1:$port");
$client->auth('p@ss');
same(1, ($lent = new Ssdb($client))->qpush('lent', 'a')->data);
lacks('p%40ss', print_r($lent, true));

throws(ServerException::class, 'NOAUTH', fn () => (new Ssdb("ssdb://127.0.0.1:$port"))->qsize('kept'));
$absent = new Ssdb('ssdb://127.0.0.1:' . free_port());
throws(ConnectionException::class, 'Cannot connect', fn () => $absent->qpop('kept', 2));
throws(ValueError::class, 'at least 1', fn () => $ssdb->qpop('kept', 0));
throws(ValueError::class, 'must not be empty', fn () => $ssdb->qpush('kept', []));
throws(TypeError::class, 'encode it first', fn () => $ssdb->hset('kept', 'key', ['value']));
throws(Error::class, 'already constructed', fn () => $ssdb->__construct(redis()->url()));
throws(Error::class, 'clone', fn () => clone $ssdb);
throws(Error::class, 'readonly', fn () => $hit->data = 1);
same(1, $ssdb->qsize('kept')->data);
echo "ok\n";
?>
--EXPECT--
ok
