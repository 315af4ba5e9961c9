--TEST--
A missing library stops ./configure with the name of its package
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/Prefix.inc';

$prefix = new Prefix();
$prefix->run('mkdir rq libraries && git -C "$CHECKOUT" archive HEAD | tar -x -C rq && cd rq && phpize');
$configure = function (string $options) use ($prefix) {
    $configure = $prefix->start("cd rq && PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=../libraries ./configure $options");
    return [$configure->wait(200), implode("\n", preg_grep('/error:|WARNING:/', explode("\n", $configure->output())))];
};

[$status, $complaint] = $configure('');
same(1, $status);
contains('libhiredis-dev', $complaint);

$prefix->run('cp "$(pkg-config --variable=pcfiledir hiredis)/hiredis.pc" libraries');
$optional = ['--with-rq-sqlite' => 'libsqlite3-dev and liblua5.1-0-dev', '--with-rq-tls' => 'libssl-dev'];
foreach ($optional as $option => $names) {
    [$status, $complaint] = $configure($option);
    same(1, $status);
    contains($names, strstr($complaint, 'error:'));
}

[$status, $complaint] = $configure('');
same(0, $status);
contains('libsqlite3-dev', $complaint);
contains('libssl-dev', $complaint);
echo "ok\n";
?>
--EXPECT--
ok
