--TEST--
Another site in the user's browser can neither read, act nor frame
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/browser.inc';

$queue = new Rq\Queue($url = store(), 'payroll');
$queue->addMessage('salary');
$address = '127.0.0.1:' . free_port();
(new Process(php_command('-S', $address, saved('other.php', '<p>Another site'))))->waitFor('started');

browse($url, 'stranger', "http://$address/");
same(1, count($queue));
echo "ok\n";
?>
--EXPECT--
ok
