<?php

namespace App;

class Row
{
    public function __construct(public int $number)
    {
    }
}
