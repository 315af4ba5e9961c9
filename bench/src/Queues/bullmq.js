// Drains a BullMQ queue once at each concurrency, and prints the best rate.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { Queue, Worker } from 'bullmq';

const { port, body, count, spinNs, failEvery, concurrencies } = JSON.parse(readFileSync(process.argv[2]));
const connection = { host: '127.0.0.1', port };
const queue = new Queue('exports', { connection, defaultJobOptions: { attempts: 2, removeOnComplete: true } });

async function drain(count, concurrency) {
    const jobs = Array.from({ length: count }, (_, i) => ({ name: 'export', data: { ...body, uid: i + 1 } }));
    await queue.addBulk(jobs);

    let uidSum = 0;
    const handler = async (job) => {
        for (const end = performance.now() + spinNs / 1e6; spinNs && performance.now() < end;);
        if (failEvery && job.data.uid % failEvery === 0 && job.attemptsMade === 0) {
            throw new Error('the first run fails');
        }
        uidSum += job.data.uid;
    };
    const worker = new Worker('exports', handler, { connection, concurrency, autorun: false });
    await worker.waitUntilReady();

    const start = performance.now();
    await new Promise((resolve, reject) => {
        let done = 0;
        worker.on('completed', () => ++done === count && resolve());
        worker.run().catch(reject);
    });
    const rate = count / ((performance.now() - start) / 1000);

    await worker.close();
    assert.equal(uidSum, (count * (count + 1)) / 2);
    assert.equal(await queue.getJobCountByTypes('waiting', 'active', 'delayed', 'failed'), 0);
    return rate;
}

// The first pass only warms the JIT compiler.
await drain(Math.ceil(count / 2), concurrencies[0]);
let best = 0;
for (const concurrency of concurrencies) {
    const rate = await drain(count, concurrency);
    best = Math.max(best, rate);
}
await queue.close();
console.log(best);
