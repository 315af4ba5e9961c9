--TEST--
A task whose exception ends a loop of your own is counted as a crash, and one that is caught is not
--FILE--
<?php

use Rq\{Queue, State};

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
foreach (['getTask', 'getTaskList'] as $method) {
    foreach (['caught', 'uncaught'] as $fate) {
        (new Queue($url, "$method $fate"))->addMessage('poison');
        spawn(function () use ($url, $method, $fate) {
            $work = function () use ($url, $method, $fate) {
                $taken = (new Queue($url, "$method $fate", lease: LEASE))->$method();
                throw new DomainException('poisoned');
            };
            try {
                $work();
            } catch (DomainException $error) {
                $fate === 'caught' || throw $error;
            }
        })->wait();
    }
}
foreach (['getTask', 'getTaskList'] as $method) {
    same(1, (new Queue($url, "$method caught", maxCrashes: 1))->getTask(PATIENCE)->getRuns());

    $queue = new Queue($url, "$method uncaught", maxCrashes: 1);
    wait_until(function () use ($queue) {
        same(null, $queue->getTask(), 'the task that ended its process:');
        return $queue->list(State::Dead);
    });
}
echo "ok\n";
?>
--EXPECT--
ok
