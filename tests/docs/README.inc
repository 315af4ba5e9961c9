<?php

function export(array $request): void
{
    same(['uid' => 7, 'type' => 'order_export'], $request);
}
