<?php

/**
 * The one file that a test requires. README.md in this folder shows how to use it.
 */

declare(strict_types=1);

require_once __DIR__ . '/assertions.php';
require_once __DIR__ . '/scratch.php';
require_once __DIR__ . '/Process.php';
require_once __DIR__ . '/spawn.php';
require_once __DIR__ . '/RespConnection.php';
require_once __DIR__ . '/RedisServer.php';
require_once __DIR__ . '/Proxy.php';
require_once __DIR__ . '/Fpm.php';
require_once __DIR__ . '/store.php';

scratch();
