<?php

function export(mixed $body): void
{
}
