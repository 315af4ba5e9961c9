--TEST--
Fifty processes, some killed as they hold or wait, never exceed the permits
--FILE--
<?php

use Rq\Lock;

require __DIR__ . '/../support/bootstrap.php';

foreach ([1, 3] as $permits) {
    $url = store();
    $journal = "permits-$permits";

    spawn(function () use ($url, $permits, $journal) {
        $lock = new Rq\Lock($url, 'door', ttl: 1, permits: $permits);
        for ($child = 0; $child < 50; $child++) {
            if (($pids[$child] = pcntl_fork()) > 0) {
                continue;
            }
            for ($turn = 0; $turn < 4; $turn++) {
                if ($turn === 1 && $child % 10 === 5) {
                    note("waiting $child", "$journal-victims");
                    $lock->run(fn () => sleep(60), INF);
                }
                $lock->run(function () use ($lock, $child, $turn, $journal) {
                    note("+1 {$lock->getToken()}", $journal);
                    usleep(1000);
                    note('-1 0', $journal);
                    $turn === 2 && $child === 7 && posix_kill(getmypid(), SIGKILL);
                }, INF);
            }
            exit;
        }
        // A victim is killed as soon as it is seen to ask, which is nearly always while it waits.
        for ($killed = 0; $killed < 5; $killed++) {
            $victim = wait_until(fn () => notes("$journal-victims")[$killed] ?? null);
            posix_kill($pids[(int) substr($victim, 8)], SIGKILL);
        }
        while (pcntl_wait($status) > 0) {
            continue;
        }
    })->finish(100);

    [$inside, $most, $tokens] = [0, 0, []];
    foreach (notes($journal) as $line) {
        [$change, $tokens[]] = array_map('intval', explode(' ', $line));
        $most = max($most, $inside += $change);
    }
    $tokens = array_values(array_filter($tokens));
    same($permits, $most, 'the most holders at once');
    same(44 * 4 + 3 + 5, count(array_unique($tokens)), 'grants');
    $sorted = $tokens;
    sort($sorted);
    check($permits > 1 || $sorted === $tokens, 'tokens in the order of the grants');
}
echo "ok\n";
?>
--EXPECT--
ok
