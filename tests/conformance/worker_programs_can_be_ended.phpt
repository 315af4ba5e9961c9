--TEST--
A program or fork that a handler starts has none of rq's descriptors, and SIGTERM ends it
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessage('run');

spawn(function () use ($url) {
    $listing = fn () => explode("\n", shell_exec('ls -l /proc/self/fd/'));
    $descriptors = fn () => array_values(preg_grep('/socket|anon_inode|\.db/', $listing()));
    $inherited = count($descriptors());
    $errors = work_through(new Queue($url, 'jobs'), function () use ($descriptors, $inherited) {
        same($inherited, count($descriptors()));
        same('', (string) shell_exec('kill -TERM $$; echo survived'));
        same('', exec('kill -TERM $$; echo survived'));

        $program = new Process(['sleep', '100']);
        wait_until(fn () => file_get_contents("/proc/$program->pid/comm") === "sleep\n");
        $program->signal(SIGTERM);
        same(128 + SIGTERM, $program->wait());

        posix_kill($fork = fork() ?: exit(sleep(10)), SIGTERM);
        pcntl_waitpid($fork, $status);
        same(SIGTERM, pcntl_wtermsig($status));
    });
    same([], $errors);
})->finish();
same([], counts($queue));
echo "ok\n";
?>
--EXPECT--
ok
