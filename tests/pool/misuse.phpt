--TEST--
A Pool refuses misuse, is collected, and stops its children when its listener throws
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

throws(ValueError::class, '$processes', fn () => new Rq\Pool('time', 0));
throws(ValueError::class, '$processes', fn () => new Rq\Pool('time', PHP_INT_MAX));
throws(ValueError::class, '$grace', fn () => new Rq\Pool('time', 1, NAN));
throws(Error::class, 'already', fn () => (new Rq\Pool('time', 1))->__construct('time', 1));
throws(Error::class, 'clone', fn () => clone new Rq\Pool('time', 1));
throws(Exception::class, 'not allowed', fn () => serialize(new Rq\Pool('time', 1)));

$pool = new Rq\Pool(function () use (&$pool) {
}, 1);
$weak = WeakReference::create($pool);
unset($pool);
gc_collect_cycles();
same(null, $weak->get());

spawn(function () {
    $pool = new Rq\Pool(fn () => sleep(60), 3, onEvent: function () use (&$pool) {
        $pool->run();
    });
    throws(Error::class, 'already running', $pool->run(...));
    same(-1, pcntl_wait($status, WNOHANG));
})->finish();
echo "ok\n";
?>
--EXPECT--
ok
