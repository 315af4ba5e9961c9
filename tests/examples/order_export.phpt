--TEST--
The export by hand sticks on a file that exists; the one on rq finishes, with a status and a result
--FILE--
<?php

require __DIR__ . '/example.inc';

show_example('order-export');
?>
--EXPECT--
# by-hand
january.csv: done
february.csv: still waiting after 100 turns
march.csv: still waiting after 100 turns
# with-rq
january: waiting
february: waiting
march: waiting
march: asked twice
january: download january.csv (5000 orders), 5001 lines on disk
february: download february.csv (5000 orders), 5001 lines on disk
march: download march.csv (5000 orders), 5001 lines on disk
