--TEST--
The dashboard works in an application that routes by the query
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

(new Rq\Queue($url = store(), 'exports'))->addMessage(1);
file_put_contents($site = scratch('index.php'), sprintf(
    '<?php require %s; ($_GET["r"] ?? "") === "queues" && (new Rq\Toolkit\Dashboard\Dashboard(%s))->serve();',
    var_export(__DIR__ . '/../../toolkit/src/autoload.php', true),
    var_export($url, true),
));
(new Process(php_command('-S', '127.0.0.1:' . ($port = free_port()), $site)))->waitFor('started');
(new Process(['node', __DIR__ . '/mounted.js', "http://127.0.0.1:$port/index.php?r=queues"]))->finish(100);
echo "ok\n";
?>
--EXPECT--
ok
