<?php

/**
 * A hand-made deque, which Rq\Deque can replace, and a queue in a text file.
 *
 * The reader removes a line with "sed -i", which puts a new file in the old one's place. A writer that had the old one
 * open goes on writing to a file that no longer has a name.
 */

declare(strict_types=1);

require __DIR__ . '/ArrayDeque.php';

foreach ([new Example\ArrayDeque(), new Rq\Deque()] as $deque) {
    echo $deque::class, ': ', json_encode([
        [$deque->addLast('b'), $deque->addFirst('a'), $deque->addLast('c')],
        [$deque->getFirst(), $deque->getLast(), $deque->removeFirst(), $deque->removeLast(), $deque->getLength()],
    ]);
    $deque->makeEmpty();
    echo ', then empty: ', json_encode([$deque->removeFirst(), $deque->getFirst()]), "\n";
}

function readOneLine(): bool
{
    $line = file('queue.txt')[0] ?? null;
    if ($line !== null) {
        file_put_contents('database.txt', $line, FILE_APPEND);
        exec('sed -i 1d queue.txt');
    }

    return $line !== null;
}

for ($line = 1; $line <= 10; $line++) {
    $writer = new SplFileObject('queue.txt', 'a');
    if ($line % 3 === 0) {
        readOneLine(); // the reader's turn falls between this writer's open and its write
    }
    $writer->fwrite("line $line\n");
}
while (readOneLine()) {
    continue;
}
echo '10 lines written, ', count(file('database.txt') ?: []), " read\n";
