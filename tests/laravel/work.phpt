--TEST--
queue:work runs pushed, bulk and closure jobs in order, higher queues first
--FILE--
<?php

use App\Jobs\Step;
use Illuminate\Support\Facades\Queue;

require __DIR__ . '/laravel.inc';

boot_laravel();
$id = Queue::push(new Step('a'));
Queue::bulk([new Step('b'), new Step('c')]);
Step::dispatch('urgent')->onQueue('high');
Step::dispatch('elsewhere')->onQueue('other');
dispatch(function () {
    note('closure');
});

same($id, json_decode(Queue::getRqQueue()->list(Rq\State::Ready)[0]->body)->uuid);
drain('--queue=high,default');
same(['urgent 1', 'a 1', 'b 1', 'c 1', 'closure'], notes());
same([0, 1], [Queue::size(), Queue::size('other')]);
same(4, Queue::getRqQueue()->getStats()->confirmed);
echo "ok\n";
?>
--EXPECT--
ok
