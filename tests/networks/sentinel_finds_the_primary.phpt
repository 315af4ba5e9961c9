--TEST--
The primary is found with separate passwords, past sentinels that are down or wrong
--FILE--
<?php

require __DIR__ . '/servers.inc';

require __DIR__ . '/../connection/mock.inc';

$group = new Sentinels(['requirepass' => 'for-data'], 'for-sentinels', downAfterMs: 30_000);
$url = $group->url('/2?sentinel_password=for-sentinels', ':for-data@');
$length = fn (string $url) => (new Rq\Queue($url, 'mail'))->getLength();

(new Rq\Queue($url, 'mail'))->addMessage('hello');
check($group->primary()->info('db2') !== null, 'the database');
same('master', (new Rq\Client($url))->rawCommand('ROLE')[0]);

throws(Rq\ServerException::class, 'sentinel_password', fn () => $length($group->url('', ':for-data@')));
throws(Rq\ServerException::class, 'refused', fn () => $length(str_replace('for-data', 'wrong', $url)));
throws(Rq\ServerException::class, 'no service named "other"', fn () => $length(str_replace('jobs', 'other', $url)));

$replica = $group->servers[1]->port;
$stale = mock_server(['AUTH' => "+OK\r\n", '' => "*2\r\n" . bulk('127.0.0.1') . bulk("$replica")]);
$silent = mock_server(['' => '']);
$detour = str_replace('@', '@127.0.0.1:' . free_port() . ",127.0.0.1:$silent,127.0.0.1:$stale,", $url);
same(true, (new Rq\Queue($detour, 'mail'))->addMessage('again'));
same('master', (new Rq\Client($detour))->rawCommand('ROLE')[0]);

// Work goes on without any sentinel, once the primary is known.
array_map(fn (Process $sentinel) => $sentinel->kill(), $group->sentinels);
$group->servers[0]->call('CLIENT', 'KILL', 'TYPE', 'normal');
same(2, $length($url));
throws(Rq\ConnectionException::class, 'No sentinel names the primary', fn () => $length("$url&prefix=new:"));
echo "ok\n";
?>
--EXPECT--
ok
