--TEST--
Transactions nest in pipelines, notice changes to watched keys, and can be discarded
--FILE--
<?php

use Rq\Client;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/helpers.inc';

$client = new Client(redis()->url());

foreach ([$client, phpredis(redis())] as $on) {
    $on->pipeline()->set('a', 1)->multi()->incr('a')->zScore('none', 'a')->exec()->multi()->exec()->get('a');
    same([true, [2, false], [], '2'], $on->exec());
    same([[], []], [$on->pipeline()->exec(), $on->multi()->multi()->exec()]);

    same(true, $on->watch(['a', 'b']));
    redis()->call('SET', 'b', 'changed');
    same(false, $on->multi()->set('a', 'lost')->exec());
    same(['2'], $on->multi()->get('a')->exec());

    foreach ([fn () => $on->unwatch(), fn () => $on->multi()->set('a', 'dropped')->discard()] as $forget) {
        $on->watch('b');
        same(true, $forget());
        redis()->call('SET', 'b', 'changed again');
        same(['2'], $on->multi()->get('a')->exec());
    }
    same([true, false], [$on->pipeline()->set('a', 'dropped')->discard(), $on->discard()]);
    same('2', $on->get('a'));
}

same(Client::PIPELINE, $client->multi(Client::PIPELINE)->getMode());
$client->discard();
throws(Error::class, 'inside multi()', fn () => $client->multi()->pipeline());
$client->set('a', 'dropped')->close();
same('2', $client->get('a'));

$client->multi()->select(3)->discard();
same(0, $client->getDBNum());
$client->multi()->select(3)->exec();
same(3, $client->getDBNum());
echo "ok\n";
?>
--EXPECT--
ok
