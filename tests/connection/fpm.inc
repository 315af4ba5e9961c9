<?php

require_once __DIR__ . '/../support/bootstrap.php';
require_once __DIR__ . '/Fpm.php';
