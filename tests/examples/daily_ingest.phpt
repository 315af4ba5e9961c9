--TEST--
The ingest by hand loses the report that it popped; the one on rq survives SIGKILL
--FILE--
<?php

require __DIR__ . '/example.inc';

show_example('daily-ingest');
?>
--EXPECT--
# by-hand
40 uploads, 20 queued, 19 reports and 11 apps stored
# with-rq
worker killed: true
1000 uploads, 500 queued, 500 reports and 11 apps stored
user 1 again, once stored: false
