--TEST--
No refused command is silent, and a refusal spoils nothing after it
--FILE--
<?php

use Rq\Client;
use Rq\ServerException;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$client = new Client(redis()->url());
$client->set('text', 'a');

same(false, warns('Rq\Client::hSet(): WRONGTYPE', fn () => $client->hSet('text', 'field', 1)));
contains('WRONGTYPE', $client->getLastError());
$client->clearLastError();
same(false, $client->get('missing'));
same(null, $client->getLastError());

foreach (['pipeline', 'multi'] as $mode) {
    $client->$mode()->incr('text')->get('text')->lLen('text');
    same([false, 'a', false], warns('2 errors, the first: ERR value is not', fn () => $client->exec()));
}
same(false, warns("unknown command", fn () => $client->noSuchCommand('a')));
same(false, warns('no multi() or pipeline()', fn () => $client->exec()));

// A time to live that is missing must not make a key that lasts for ever.
foreach ([0, ['ex' => null], ['ex' => false]] as $options) {
    same(false, warns('ERR', fn () => $client->set('cached', 1, $options)));
}

$client->multi()->set('text', 'b')->rawCommand('NOSUCH');
contains('unknown command', throws(ServerException::class, 'EXECABORT', fn () => $client->exec())->getMessage());
same('a', $client->get('text'));

redis()->call('CONFIG', 'SET', 'maxmemory', 1);
throws(ServerException::class, 'OOM', fn () => $client->set('more', 1));
throws(ServerException::class, 'OOM', fn () => $client->pipeline()->set('more', 1)->get('other')->exec());
same(Client::ATOMIC, $client->getMode());
same('a', $client->get('text'));
echo "ok\n";
?>
--EXPECT--
ok
