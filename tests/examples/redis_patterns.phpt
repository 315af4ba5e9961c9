--TEST--
The lock by hand frees someone else's; Lock does not
--FILE--
<?php

require __DIR__ . '/example.inc';

show_example('redis-patterns');
?>
--EXPECTF--
# by-hand
cached age: 36
%AWarning: %sWRONGTYPE%A
cached sites: false
queued: ["0:Ada","1:Brian","2:Cleo"]
after a pop: ["1:Brian","2:Cleo"]
heard on news: hello
comments: 2
best first: {"Cleo":90,"Ada":70,"Brian":30}
best last: {"Brian":30,"Ada":70,"Cleo":90}
first request locks: true
second request locks: true
third request locks, while the second works: true
transaction: [true,true], age 20
# with-rq
first request locks: true
second request locks: true
first request unlocks: false
third request locks, while the second works: false
the builds that two requests got: ["1","1"]
first signup: Ada, left: 1
age 31 after 2 tries
