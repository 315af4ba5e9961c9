<?php

declare(strict_types=1);

namespace Chaos;

/** A store, and the ways in which it fails. A class named XStore in this folder is chosen with --store=x. */
interface Store
{
    /** The way to the store that no cut-off touches. */
    public function url(): string;

    /** The way to the store for the worker in a slot. */
    public function workerUrl(int $slot): string;

    public function canCutOff(int $slot): bool;

    /** Parts the worker in a slot from the store. Returns what mends that. */
    public function cutOff(int $slot): \Closure;

    /** Takes the store from all workers. Returns what brings it back, which returns once an add would work. */
    public function breakDown(): \Closure;
}
