<?php

require_once __DIR__ . '/servers.inc';

/** A Worker on the named queues, which prints each body. */
function start_worker(string $url, string ...$names): Process
{
    return spawn(function () use ($url, $names) {
        $worker = new Rq\Worker(onError: fn () => null);
        foreach ($names as $name) {
            $worker->handle(new Rq\Queue($url, $name), fn (Rq\Task $task) => print "got {$task->getBody()}\n");
        }
        $worker->run();
    });
}

/** A process that holds a task of the queue "slow" and the lock "slow", and does nothing until it gets a line. */
function start_holder(string $url): Process
{
    (new Rq\Queue($url, 'slow'))->addMessage('held');
    return spawn(function () use ($url) {
        $task = (new Rq\Queue($url, 'slow', lease: 2))->getTaskList(1)->getTask();
        $lock = new Rq\Lock($url, 'slow', ttl: 2);
        same(true, $lock->acquire());
        echo "holding\n";
        fgets(STDIN);
        same([true, true], [$task->confirm(), $lock->release()]);
    })->waitFor('holding');
}

/** Only the holder's keeper can have kept them for this long from a rival. */
function expect_still_held(string $url, Process $holder): void
{
    same(null, (new Rq\Queue($url, 'slow'))->getTask(3.5));
    $rival = new Rq\Lock($url, 'slow');
    same(false, $rival->acquire());
    $holder->send();
    $holder->finish();
}

function await_replication(RedisServer $primary, int $replicas): void
{
    $connection = $primary->connect();
    $connection->call('PUBLISH', 'replicated', '');
    $offset = (int) $primary->info('master_repl_offset');
    wait_until(function () use ($connection, $offset, $replicas) {
        $connection->call('WAIT', $replicas, 100);
        preg_match_all('/state=online,offset=(\d+)/', $connection->call('INFO', 'replication'), $match);
        return count(array_filter($match[1], fn ($reached) => $reached >= $offset)) >= $replicas;
    }, 'the replicas to catch up');
}
