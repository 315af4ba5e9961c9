--TEST--
The PHP examples in the README and docs/ run as they are written
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/../support/examples.inc';

$examples = [];
foreach ([...glob(__DIR__ . '/../../README.md'), ...glob(__DIR__ . '/../../docs/*.md')] as $page) {
    if ($script = example_script($page, new RedisServer())) {
        file_put_contents($file = scratch(basename($page) . '.php'), $script);
        $examples[$page] = new Process(php_command($file), cwd: scratch());
    }
}
check($examples !== [], 'that some page has an example');
foreach ($examples as $page => $example) {
    check_example($page, $example);
}
echo "ok\n";
?>
--EXPECT--
ok
