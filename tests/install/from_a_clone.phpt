--TEST--
A clone builds and installs with phpize, configure and make, and leaves git nothing to report
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/Prefix.inc';

$prefix = new Prefix();
$prefix->run('git clone "file://$CHECKOUT" rq && cd rq && phpize && ./configure && make && make install');
same('', $prefix->run('git -C rq status --short'));

$prefix->run('rm -rf rq');
$prefix->enable();
$prefix->run('php -r \'(new Rq\Queue("sqlite::memory:", "jobs"))->addMessage(1);\'');
$prefix->runFirstExample();
echo "ok\n";
?>
--EXPECT--
ok
