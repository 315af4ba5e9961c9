--TEST--
A lock has one holder, and only that holder frees it
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
[$first, $second] = [new Lock($url, 'door'), new Lock($url, 'door')];

same([false, null, false, false], [$first->isHeld(), $first->getToken(), $first->release(), $first->extend(5)]);
same([true, false], [$first->acquire(), $second->acquire()]);
$token = $first->getToken();
same([true, $token], [$first->acquire(), $first->getToken()], 'acquiring again');
same([false, false, false, null], [$second->release(), $second->extend(5), $second->isHeld(), $second->getToken()]);

$start = microtime(true);
same(false, $second->acquire(0.05));
check(microtime(true) - $start >= 0.05);

same([true, true, false, null], [$first->isHeld(), $first->release(), $first->release(), $first->getToken()]);
check($second->acquire() && $second->getToken() > $token);

$first->forceRelease();
same([false, true], [$second->isHeld(), $first->acquire()]);
same([false, false, true], [$second->extend(5), $second->release(), $first->isHeld()]);

unset($first);
check($second->acquire(), 'the lock going with its object');

$names = ['mail', 'mail:line', 'mail:seen', 'mail:wake:1', 'a*', '{x}', '}', '导出', 'tokens', "nul\0", '%7D'];
$locks = array_map(fn ($name) => new Lock($url, $name), $names);
same(array_fill(0, count($names), true), array_map(fn ($lock) => $lock->acquire(), $locks));
same(0, count(new Rq\Queue($url, 'mail')));
echo "ok\n";
?>
--EXPECT--
ok
