--TEST--
Users of one group share a store in their folder, whoever made it and whatever their umask
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../file-store/file.inc';

const GROUP = 61000;

// The group is not their primary one, and the folder has no setgid bit to pass it on.
$start = fn (int $user, string $path, int $group = GROUP) =>
    spawn(function () use ($user, $path, $group) {
        posix_initgroups('nobody', $group) && posix_setgid($user) && posix_setuid($user) || fail('cannot change user');
        umask(077);
        while ($line = fgets(STDIN)) {
            try {
                $queue = queue_in($path);
                echo json_encode($line === "drain\n" ? drain($queue) : $queue->addMessage(trim($line)));
            } catch (Rq\Exception $error) {
                echo $error->getMessage();
            }
            echo "\n";
        }
    });
$ask = function (Process $user, string $line): string {
    $user->send($line);
    return $user->line();
};

mkdir($folder = scratch('shared'));
chgrp($folder, GROUP);
chmod($folder, 0775);
foreach ([61001, 0] as $maker) {
    $path = "$folder/$maker.db";
    [$web, $worker] = [$start($maker, $path), $start(61002, $path)];
    same('true', $ask($web, 'one'));
    same('["one"]', $ask($worker, 'drain'));
    same('true', $ask($web, 'two'));
    $web->kill();
    $worker->kill();
    same('["two"]', $ask($start(61003, $path), 'drain'));
    foreach (glob("$path*") as $file) {
        same([GROUP, 0660], [filegroup($file), fileperms($file) & 0777], $file);
    }
}
contains('its folder is read-only or closed to user 61004', $ask($start(61004, $path, 61004), 'outsider'));

// A folder that is everyone's shares nothing.
chmod($folder, 01777);
same('true', $ask($start(61001, "$folder/private.db"), 'secret'));
contains('it is read-only or closed to user 61002', $ask($start(61002, "$folder/private.db"), 'drain'));

// What root makes in a user's folder is that user's.
chmod($folder, 0755);
chown($folder, 61001);
same('true', $ask($start(0, "$folder/deployed.db"), 'from root'));
same('["from root"]', $ask($start(61001, "$folder/deployed.db"), 'drain'));
echo "ok\n";
?>
--EXPECT--
ok
