--TEST--
doctor names each setting that would lose tasks, and what to change
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

$server = new RedisServer(['appendonly' => 'yes']);
$url = $server->url();
same(['ok'], array_unique(array_column(rq_json($url, 'doctor'), 'level')));
contains('with 0 connected', rq(1, "$url?replicas=1", 'doctor'));

$server->call('CONFIG', 'SET', 'maxmemory-policy', 'allkeys-lru');
contains('would evict tasks once maxmemory is set', rq(0, $url, 'doctor'));
$server->call('CONFIG', 'SET', 'maxmemory', '1gb');
contains('Set "maxmemory-policy noeviction"', rq(1, $url, 'doctor'));
$server->call('CONFIG', 'SET', 'maxmemory-policy', 'noeviction');

$server->call('CONFIG', 'SET', 'appendonly', 'no');
$server->call('CONFIG', 'SET', 'save', '');
contains('a restart loses every task', rq(1, $url, 'doctor'));

$server->call('ACL', 'SETUSER', 'default', '-config');
contains('Set "appendonly yes"', rq(1, $url, 'doctor'));
$server->call('ACL', 'SETUSER', 'default', '-info');
contains('Nothing could be checked', rq(1, $url, 'doctor'));

contains('end with their process', rq(1, 'sqlite::memory:', 'doctor'));
contains('There is no folder', rq(1, 'sqlite://' . scratch() . '/absent/rq.db', 'doctor'));
contains('danger   file', rq(1, 'sqlite://' . saved('notes.txt', str_repeat('notes ', 200)), 'doctor'));
contains('on tmpfs is lost', rq(1, 'sqlite:///dev/shm/' . ($name = uniqid('rq')), 'doctor'));
same(false, file_exists("/dev/shm/$name"));
echo "ok\n";
?>
--EXPECT--
ok
