// Prints the rate of BullMQ's addBulk, in calls of 1,000 jobs that each have an id, a priority or a delay.
import assert from 'node:assert';
import { Queue } from 'bullmq';

const [port, count, kind] = process.argv.slice(2).map((word) => Number(word) || word);
const optionsOf = {
    ids: (uid) => ({ jobId: `export-${uid}` }),
    priorities: (uid) => ({ priority: 1 + (uid % 10) }),
    delays: (uid) => ({ delay: 3600000 + uid }),
}[kind];

async function add(name) {
    const queue = new Queue(name, { connection: { host: '127.0.0.1', port } });
    await queue.waitUntilReady();

    const start = performance.now();
    for (let first = 0; first < count; first += 1000) {
        await queue.addBulk(Array.from({ length: Math.min(1000, count - first) }, (_, i) => ({
            name: 'export',
            data: { uid: first + i + 1, type: 'order_export', shop: 4711, at: 1790000000, format: 'csv' },
            opts: optionsOf(first + i + 1),
        })));
    }
    const rate = count / ((performance.now() - start) / 1000);

    assert.equal(await queue.getJobCountByTypes('waiting', 'prioritized', 'delayed'), count);
    await queue.close();
    return rate;
}

// The first pass only warms the JIT compiler.
await add('warm-up');
console.log(await add('exports'));
