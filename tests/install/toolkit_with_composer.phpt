--TEST--
Composer installs the toolkit, with its command and with types that PHPStan understands
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/Prefix.inc';

$prefix = new Prefix();
file_put_contents(scratch('composer.json'), '{"repositories": {"packagist.org": false}}');
$require = 'COMPOSER_MIRROR_PATH_REPOS=1 composer require --no-interaction "rq/toolkit:@dev"';
$prefix->run('composer config repositories.rq path "$CHECKOUT/toolkit"');
$refused = $prefix->start($require);
check($refused->wait(200) !== 0, 'that Composer wants the extension first');
contains('ext-rq', $refused->output());

copy(getenv('RQ_TEST_EXTENSION'), "$prefix->path/lib/rq.so");
$prefix->enable();
$prefix->run($require);
(new Queue(redis()->url(), 'from-composer'))->addMessage(1);
contains('from-composer', $prefix->run('vendor/bin/php-rq stats --store ' . redis()->url()));

file_put_contents(scratch('phpstan.neon'), "includes: [vendor/rq/toolkit/extension.neon]\nparameters: {tmpDir: tmp}");
file_put_contents(scratch('typed.php'), <<<'PHP'
    <?php
    PHPStan\dumpType((new Rq\Deque([new DateTime()]))->removeFirst());
    foreach ((new Rq\Queue('sqlite::memory:', 'jobs'))->getTaskList() as $task) {
        PHPStan\dumpType($task);
    }
    PHP);
foreach (['with the extension loaded', 'without it'] as $case) {
    $phpstan = $prefix->start('rm -rf tmp; "$RQ_TEST_PHPSTAN" analyse -l 8 --no-progress --error-format=raw typed.php');
    $phpstan->wait(200);
    preg_match_all('/typed.php:\d+:([^[\n]*[^[\n ])/', $phpstan->output(), $said);
    same(['Dumped type: DateTime|null', 'Dumped type: Rq\Task'], $said[1], "$case:");
    $prefix->run('rm -f "$PREFIX/ini/99-rq.ini"');
}
$prefix->enable();
$prefix->runFirstExample();
echo "ok\n";
?>
--EXPECT--
ok
