<?php

require __DIR__ . '/../../toolkit/src/autoload.php';
