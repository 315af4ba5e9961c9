--TEST--
pecl installs the extension and the php-rq command from a package built here
--FILE--
<?php

use Rq\Queue;

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/Prefix.inc';

$prefix = new Prefix();
$prefix->run('pear config-create "$PREFIX" "$PREFIX/pearrc"');
foreach (['php_dir', 'bin_dir', 'doc_dir'] as $setting) {
    contains($prefix->path, $prefix->run("pecl -c \"\$PREFIX/pearrc\" config-get $setting"));
}
$prefix->run('mkdir -p "$PREFIX/pear/temp"; pecl -c "$PREFIX/pearrc" install "$("$CHECKOUT/tools/package" .)"');

$prefix->enable();
(new Queue(redis()->url(), 'from-pecl'))->addMessage(1);
contains('from-pecl', $prefix->run('"$PREFIX/pear/php-rq" stats --store ' . redis()->url()));
$prefix->runFirstExample();
echo "ok\n";
?>
--EXPECT--
ok
