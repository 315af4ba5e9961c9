--TEST--
RedisMQ's calls run as they are; a Worker needs no repair call
--FILE--
<?php

require __DIR__ . '/example.inc';

show_example('reliable-queue');
?>
--EXPECT--
# by-hand
taken: 3, left in the queue: 0
sent invoice 1
lists older than a minute: 0
lists older than 10 ms: 1, back in the queue: 2
# with-rq
a worker is killed while it holds invoice 1
another sends invoices 1, 2, 3
