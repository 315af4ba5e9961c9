--TEST--
Under php-fpm a lease lasts as long as its request, even when preloading has used the queue before the fork
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/queues.inc';

$url = store();
$queue = new Queue($url, 'jobs');
$queue->addMessages(['preloaded', 'slow', 'dropped', 'fatal']);
file_put_contents(scratch('preload.php'), "<?php (new Rq\\Queue('$url', 'jobs'))->getTask()->confirm();");
$preloading = ['opcache.preload' => scratch('preload.php'), 'opcache.preload_user' => exec('id -un')];

$fpm = new Fpm(<<<'PHP'
    $queue = new Rq\Queue($_GET['url'], 'jobs', lease: $_GET['lease']);
    $knot = new stdClass();
    $knot->self = $knot;
    $knot->task = $queue->getTaskList(1)->getTask();
    echo $body = $knot->task->getBody();
    $body === 'slow' && $queue->getTask(2.5 * $_GET['lease']) && print(' was taken');
    $body === 'slow' && $knot->task->confirm();
    $body === 'fatal' && trigger_error('the end', E_USER_ERROR);
    PHP, $preloading);
$request = fn () => $fpm->get(['url' => $url, 'lease' => LEASE]);

$others = $queue->getTaskList(3);
[$slow] = [...$others];
$slow->release();
same('slow', $request());

$others->release();
same('dropped', $request());
contains('the end', $request());
same(['dropped', 'fatal'], array_values(array_intersect(['dropped', 'fatal'], drain($queue, 2))));
same([[], 4], [counts($queue), $queue->getStats()->confirmed]);
echo "ok\n";
?>
--EXPECT--
ok
