<?php

return [
    Symfony\Bundle\FrameworkBundle\FrameworkBundle::class => ['all' => true],
    Rq\Toolkit\Symfony\RqBundle::class => ['all' => true],
];
