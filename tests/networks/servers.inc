<?php

require_once __DIR__ . '/../support/bootstrap.php';
require_once __DIR__ . '/support/Authority.php';
require_once __DIR__ . '/support/Sentinels.php';
require_once __DIR__ . '/support/Cluster.php';

/** The words of the manual's ACL SETUSER command. */
function least_acl(): array
{
    preg_match('/^ACL SETUSER [^`]+/m', file_get_contents(__DIR__ . '/../../docs/stores.md'), $match);
    return preg_split('/\s+/', trim($match[0]));
}
