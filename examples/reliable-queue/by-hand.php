<?php

/**
 * RedisMQ's way: take a list of tasks, confirm each, and repair the lists that were abandoned. Only the namespace and
 * the client's class have changed.
 *
 * A repair goes by age alone. Too short a time takes tasks from a live worker, too long a one leaves them waiting, and
 * something has to call it.
 */

declare(strict_types=1);

$port = parse_url((string) getenv('RQ_STORE'), PHP_URL_PORT);
$client = new Rq\Client(['scheme' => 'tcp', 'host' => '127.0.0.1', 'port' => $port]);
$queue = new Rq\Queue($client, 'invoices');

foreach ([1, 2, 3] as $number) {
    $queue->addMessage(new Rq\Message(['invoice' => $number]));
}

$list = $queue->getTaskList(100);
echo 'taken: ', $list->getLength(), ', left in the queue: ', $queue->getLength(), "\n";

$task = $list->getTask() ?? exit(1);
echo 'sent invoice ', $task->getMessage()->getBody()['invoice'], "\n";
$task->confirm();

unset($task, $list); // the worker gives up with two tasks open

echo 'lists older than a minute: ', $queue->repairTaskLists(60), "\n";
usleep(20_000);
echo 'lists older than 10 ms: ', $queue->repairTaskLists(0.01), ', back in the queue: ', $queue->getLength(), "\n";
