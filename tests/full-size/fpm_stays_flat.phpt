--TEST--
Over 100,000 php-fpm requests, some fatal, memory, threads, connections and locks stay flat
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$fpm = new Fpm(<<<'PHP'
    ['url' => $url, 'n' => $n] = $_GET;
    if ($n === 'look') {
        preg_match_all('/^(VmRSS|Threads):\s*(\d+)/m', file_get_contents('/proc/self/status'), $match);
        $files = count(scandir('/proc/self/fd'));
        exit(json_encode(['pid' => getmypid(), 'files' => $files] + array_combine($match[1], $match[2])));
    }
    $queue = new Rq\Queue($url, 'mail', lease: 0.5, maxCrashes: 1000);
    $queue->addMessage(['request' => $n]);
    $lock = new Rq\Lock($url, "order-$n", ttl: 0.5);
    $task = $lock->acquire() ? $queue->getTaskList(1)->getTask() : null;
    if ($n % 100 === 1) {
        ini_set('memory_limit', '4M');
        str_repeat('x', 8 << 20);
    } elseif ($n % 100 === 2) {
        throw new Exception('uncaught');
    } elseif ($n % 100 === 3) {
        exit('left');
    } elseif ($n % 25_000 === 4) {
        set_time_limit(1);
        while (true) {
            $queue->getLength();
        }
    }
    try {
        $task?->confirm();
    } catch (Rq\LeaseLostException) {
    }
    echo 'done';
    PHP);
$url = redis()->socketUrl();

function serve(Fpm $fpm, string $url, int $from, int $to): array
{
    for ($n = $from; $n < $to; $n++) {
        $ending = [1 => 'Allowed memory', 2 => 'uncaught', 3 => 'left'][$n % 100] ?? 'done';
        contains($n % 25_000 === 4 ? 'Maximum execution time' : $ending, $fpm->get(['url' => $url, 'n' => $n]));
    }
    $look = array_map('intval', json_decode($fpm->get(['url' => $url, 'n' => 'look']), true));
    return $look + ['clients' => (int) redis()->info('connected_clients')];
}

$early = serve($fpm, $url, 0, 10_000);
$late = serve($fpm, $url, 10_000, 100_000);
between(0, $early['VmRSS'] + 1024, $late['VmRSS'], 'resident KB');
same(['VmRSS' => 0] + $early, ['VmRSS' => 0] + $late);

// What the dead requests held is renewed no more: every task comes back, and no lock is left.
$queue = new Rq\Queue($url, 'mail');
wait_until(fn () => $queue->getTaskList(1000)->confirmAll() === 0 && $queue->getStats()->running === 0);
same(100_000, $queue->getStats()->confirmed);
wait_until(fn () => redis()->call('KEYS', '*order-*') === [], 'the locks to go', 120);
echo "ok\n";
?>
--EXPECT--
ok
