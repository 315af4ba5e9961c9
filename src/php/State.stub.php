<?php

/** @generate-class-entries */

namespace Rq;

enum State: string
{
    case Ready = 'ready';
    case Delayed = 'delayed';
    /** Behind the head of its group. */
    case Blocked = 'blocked';
    case Running = 'running';
    /** Confirmed, with a record that is still kept. */
    case Done = 'done';
    case Dead = 'dead';
}
