--TEST--
A wrong URL is refused at once, with the cause and without its password
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';

$causes = [
    '' => 'is empty',
    '127.0.0.1:6379' => 'must begin with a scheme',
    'user:hunter2@localhost' => 'must begin with a scheme',
    'http://localhost' => 'must begin with a scheme',
    'redis://' => 'has no host',
    'redis://:hunter2' => 'has no host',
    'redis://user:hunter2' => 'has a port that',
    'redis://localhost:0' => 'has a port that',
    'redis://localhost:65536' => 'has a port that',
    'redis://[::1]6379' => 'has a port that',
    'redis://::1' => 'in brackets',
    'redis://[::1' => 'neither a name nor',
    'redis://local host' => 'neither a name nor',
    "redis://local\0host" => 'control character',
    'redis://localhost,127.0.0.1' => 'several hosts',
    'redis://localhost/jobs' => 'not a database number',
    'redis://localhost/1/2' => 'not a database number',
    'redis://localhost/99999999999' => 'not a database number',
    'redis://:hunter2/x@localhost' => '/ as %2F',
    'redis://:x@hunter2@localhost' => '@ as %40',
    'redis://user:1?hunter2@localhost' => '? as %3F',
    'redis://:hunter2%@localhost' => '% as %25',
    'redis://:hunter2%00@localhost' => 'wrong percent escape',
    'redis://localhost?password=x&hunter2' => '& in a password as %26',
    'redis://localhost?prefix=app:?password=hunter2' => 'join options with &',
    'redis://localhost?password=hunter2?replicas=1' => 'join options with &',
    'redis://localhost?password:hunter2' => 'options must be written as in',
    'redis:///run/redis/redis.sock' => 'unix:///run/redis/redis.sock',
    'redis://localhost?timout=1' => 'unknown option "timout"; it can have prefix, timeout',
    'redis://localhost?timeout=0' => 'timeout must be seconds',
    'redis://localhost?timeout=5s' => 'timeout must be seconds',
    'redis://localhost?timeout=-1' => 'timeout must be seconds',
    'redis://localhost?replicas=all' => 'replicas must be a whole number',
    'redis://localhost?allow_eviction=maybe' => 'allow_eviction must be 1 or 0',
    'redis://localhost?prefix' => 'prefix needs a value',
    'redis://localhost?prefix={app}' => 'prefix with braces',
    'redis://localhost?cafile=ca.pem' => 'only for TLS',
    'rediss://localhost?key=my.key' => 'key without cert',
    'redis://localhost?sentinel_password=hunter2' => 'only for Sentinel',
    'redis+sentinel://localhost' => 'no service name',
    'redis+cluster://localhost/1' => 'have only one',
    'unix://redis.sock' => 'absolute path',
    'sqlite:' => 'sqlite:///absolute/file.db',
    'sqlite://jobs.db' => 'sqlite:relative.db',
    'sqlite::memory:?replicas=1' => 'only for Redis',
    'redis://localhost?prefix=' . str_repeat('x', 1 << 20) => 'longer than 16 KB',
];
foreach ($causes as $url => $cause) {
    lacks('hunter2', throws(ValueError::class, $cause, fn () => new Rq\Queue($url, 'mail'))->getMessage());
}
echo "ok\n";
?>
--EXPECT--
ok
