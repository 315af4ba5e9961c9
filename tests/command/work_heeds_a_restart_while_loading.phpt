--TEST--
A restart reaches a child that has loaded the old code and not yet reached the store
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/command.inc';

foreach (both_stores() as $url) {
    (new Rq\Queue($url, 'jobs'))->addMessage(1);
    $app = app('echo "old code\n";');
    file_put_contents($app, str_replace('<?php', '<?php echo "booting\n"; fgets(STDIN);', file_get_contents($app)));
    $work = start($url, 'work', $app, '--until-empty')->waitFor('booting');

    app('echo "new code\n";');
    rq(0, $url, 'restart');
    $work->send();
    contains('new code', $output = $work->finish());
    lacks('old code', $output);
    same(2, substr_count($output, ' started '));
}
echo "ok\n";
?>
--EXPECT--
ok
