--TEST--
In a build without SQLite and Lua, a sqlite: URL names the packages to install
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

foreach (['sqlite::memory:', 'sqlite://' . scratch('queue.db')] as $url) {
    $error = throws(Throwable::class, 'libsqlite3-dev', fn () => (new Rq\Queue($url, 'mail'))->addMessage('x'));
    contains('liblua5.1-0-dev', $error->getMessage());
}
contains('File store (SQLite) => not built', (new Process(php_command('--ri', 'rq')))->finish());
echo "ok\n";
?>
--EXPECT--
ok
