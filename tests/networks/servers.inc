<?php

require_once __DIR__ . '/../support/bootstrap.php';
require_once __DIR__ . '/support/Authority.php';
require_once __DIR__ . '/support/Sentinels.php';
require_once __DIR__ . '/support/Cluster.php';
