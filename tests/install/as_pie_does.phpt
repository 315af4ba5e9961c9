--TEST--
composer.json is what PIE documents, and its steps work on the archive that it would fetch
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/Prefix.inc';

$package = json_decode(file_get_contents(CHECKOUT . '/composer.json'), true);
$toolkit = json_decode(file_get_contents(CHECKOUT . '/toolkit/composer.json'), true);
same(['php-ext', 'rq'], [$package['type'], $package['php-ext']['extension-name']]);
check($package['name'] !== $toolkit['name'], 'that the extension and the library have different names');

$prefix = new Prefix();
$prefix->run('mkdir rq && git -C "$CHECKOUT" archive HEAD | tar -x -C rq && cd rq && phpize');
$help = $prefix->run('rq/configure --help');
foreach ($package['php-ext']['configure-options'] as ['name' => $name, 'description' => $description]) {
    contains(preg_replace('/^with(out)?/', '', $name) . ' ', $help);
    check($description !== '');
}

$prefix->run('cd rq && ./configure --without-rq-sqlite --without-rq-tls && make && make install');
$prefix->enable();
$missing = ['sqlite::memory:' => 'libsqlite3-dev', 'rediss://127.0.0.1:' . redis()->port => 'libssl-dev'];
foreach ($missing as $url => $library) {
    $refused = $prefix->start("php -r '(new Rq\\Queue(\"$url\", \"jobs\"))->getLength();'");
    same(255, $refused->wait());
    contains($library, $refused->output());
}
$prefix->runFirstExample();
echo "ok\n";
?>
--EXPECT--
ok
