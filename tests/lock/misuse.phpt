--TEST--
A Lock or SharedDeque that is misused says how
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

$url = store();
$lock = new Lock($url, 'door');

throws(Error::class, 'Keep the Lock in a variable', fn () => (new Lock($url, 'door'))->acquire());
same([true, true], [$lock->acquire(), $lock->release()]);

throws(ValueError::class, '($name)', fn () => new Lock($url, ''));
throws(ValueError::class, '($name)', fn () => new Rq\SharedDeque($url, ''));
throws(ValueError::class, '($permits)', fn () => new Lock($url, 'door', permits: 0));
throws(ValueError::class, '($owner)', fn () => new Lock($url, 'door', owner: ''));
foreach ([0, -1, NAN, INF] as $ttl) {
    throws(ValueError::class, '($ttl)', fn () => new Lock($url, 'door', $ttl));
    throws(ValueError::class, '($ttl)', fn () => $lock->extend($ttl));
}
throws(ValueError::class, '($wait)', fn () => $lock->acquire(-1));
throws(ValueError::class, '($wait)', fn () => $lock->run(fn () => 1, NAN));

foreach ([$lock, new Rq\SharedDeque($url, 'list')] as $object) {
    throws(Error::class, 'uncloneable', fn () => clone $object);
    throws(Exception::class, 'not allowed', fn () => serialize($object));
    throws(Error::class, 'already constructed', fn () => $object->__construct($url, 'other'));
    throws(ReflectionException::class, 'final', (new ReflectionClass($object))->newInstanceWithoutConstructor(...));
}

ini_set('zend.exception_ignore_args', '0');
$secret = str_replace('//', '//:hunter2@', redis()->url());
lacks('hunter2', print_r(new Lock($secret, 'door'), true));
lacks('hunter2', print_r(throws(ValueError::class, '', fn () => new Lock($secret, ''))->getTrace()[0], true));
echo "ok\n";
?>
--EXPECT--
ok
