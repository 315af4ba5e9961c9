--TEST--
The text file queue loses lines; the file store loses none of 300 writers
--FILE--
<?php

require __DIR__ . '/example.inc';

show_example('many-writers');
?>
--EXPECT--
# by-hand
Example\ArrayDeque: [[1,2,3],["a","c","a","c",1]], then empty: [null,false]
Rq\Deque: [[1,2,3],["a","c","a","c",1]], then empty: [null,false]
10 lines written, 7 read
# with-rq
900 lines written, 900 read
