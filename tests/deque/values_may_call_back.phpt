--TEST--
Code that runs while a value is released, compared or produced finds the Deque whole
--FILE--
<?php

use Rq\Deque;

require __DIR__ . '/../support/bootstrap.php';

final class Hook
{
    public function __construct(private ?Closure $onDestruct = null, private ?Closure $onString = null)
    {
    }

    public function __toString(): string
    {
        ($this->onString)();
        return 'same';
    }

    public function __destruct()
    {
        $this->onDestruct && ($this->onDestruct)();
    }
}

$releases = [
    [fn ($deque) => $deque->makeEmpty(), []],
    [fn ($deque) => $deque->__construct(), []],
    [fn ($deque) => $deque[0] = 'new', ['new', 'second']],
    [fn ($deque) => $deque->offsetUnset(0), ['second']],
];
foreach ($releases as [$release, $left]) {
    $deque = new Deque();
    $deque->append([new Hook(fn () => $deque->append(range(1, 1000))), 'second']);
    $release($deque);
    same([...$left, ...range(1, 1000)], $deque->toArray());
}

$deque = new Deque([new Hook(fn () => throw new Exception('from a destructor')), new Hook(fn () => note('freed'))]);
throws(Exception::class, 'from a destructor', $deque->makeEmpty(...));
same([0, ['freed']], [count($deque), notes()]);

$other = new Deque(['same', str_repeat('x', 100)]);
$deque->append([new Hook(onString: fn () => [$deque->makeEmpty(), $other->makeEmpty()]), str_repeat('x', 100)]);
check($deque == $other);

$values = function () use ($deque) {
    yield 1;
    $deque->makeEmpty();
    yield 2;
    throw new Exception('from a generator');
};
throws(Exception::class, 'from a generator', fn () => $deque->append($values()));
same([2], $deque->toArray());

$deque->__construct([3]);
same([3], $deque->toArray());
throws(ReflectionException::class, 'final', (new ReflectionClass($deque))->newInstanceWithoutConstructor(...));
throws(Error::class, 'private', fn () => new Rq\DequeIterator());
same(1, unserialize('O:8:"Rq\Deque":0:{}')->addLast('no constructor ran'));
echo "ok\n";
?>
--EXPECT--
ok
