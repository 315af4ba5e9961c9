import assert from 'node:assert/strict';
import {see, visit} from './browser.js';

// The user has the dashboard open, and then visits a page on another port of the same host.
await visit(async (page, otherSite) => {
    await see(page, 'tr', 'payroll');
    const dashboard = new URL('/', page.url()).href;
    page.removeAllListeners('console');
    await page.goto(otherSite);

    const outcomes = await page.evaluate(async (url) => {
        const clear = `${url}?action=clear&queue=payroll&state=ready`;
        const headers = {'X-Rq-Dashboard': '1'};
        const attempts = await Promise.allSettled([
            fetch(`${url}?view=queues`, {headers, credentials: 'include'}),
            fetch(clear, {method: 'POST', headers, credentials: 'include'}),
            fetch(clear, {method: 'POST', mode: 'no-cors', credentials: 'include'}),
        ]);
        const frame = Object.assign(document.createElement('iframe'), {src: url});
        await new Promise((resolve) => document.body.append(Object.assign(frame, {onload: resolve})));
        return [...attempts.map(({status}) => status), localStorage.length, document.cookie];
    }, dashboard);

    assert.deepEqual(outcomes, ['rejected', 'rejected', 'rejected', 0, '']);
    assert.equal(await page.frames()[1].locator('.logo').count(), 0);
});
