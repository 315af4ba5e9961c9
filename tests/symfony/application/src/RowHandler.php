<?php

namespace App;

use Symfony\Component\Messenger\Attribute\AsMessageHandler;
use Symfony\Component\Messenger\Handler\Acknowledger;
use Symfony\Component\Messenger\Handler\BatchHandlerInterface;
use Symfony\Component\Messenger\Handler\BatchHandlerTrait;

#[AsMessageHandler]
class RowHandler implements BatchHandlerInterface
{
    use BatchHandlerTrait;

    public function __invoke(Row $row, ?Acknowledger $ack = null): mixed
    {
        return $this->handle($row, $ack);
    }

    private function process(array $jobs): void
    {
        note(implode(',', array_map(fn ($job) => $job[0]->number, $jobs)));
        foreach (array_reverse($jobs) as [, $ack]) {
            $ack->ack();
        }
    }
}
