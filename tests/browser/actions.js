import assert from 'node:assert/strict';
import {photograph, press, see, visit} from './browser.js';

await visit(async (page, markup) => {
    const task = (text) => page.locator('.task', {hasText: text});
    const tab = (name) => page.getByRole('link', {name}).click();

    await press(page, 'Pause');
    await see(page, '.badge', 'Paused');
    await page.getByRole('link', {name: markup}).click();
    await press(page, 'Resume');
    await see(page, '.badge', 'No workers');

    await tab('Dead');
    await task('hostile').locator('.summary').click();
    assert.equal(await page.locator('pre.body').textContent(), `hostile ${markup}`);
    assert.equal(await page.locator('pre.error').textContent(), markup);
    assert.equal(await page.locator('body img').count(), 0);
    await photograph(page, 'hostile');

    await press(task('hostile'), 'Retry');
    await task('hostile').waitFor({state: 'detached'});
    await press(task('spared'), 'Remove');
    await press(page.locator('dialog'), 'Cancel');
    await press(task('unwanted'), 'Remove');
    await photograph(page, 'question');
    await press(page.locator('dialog'), 'Remove');
    await task('unwanted').waitFor({state: 'detached'});
    await press(page, 'Retry all');
    await see(page, '.empty', 'No dead tasks');

    await page.getByPlaceholder('Find by id').fill('soon');
    await see(page, 'dd', 'Delayed');
    await press(page, 'Run now');
    await see(page, 'dd', 'Ready');

    await tab('Delayed');
    await see(page, '.task', 'never');
    await press(page, 'Remove all');
    await press(page.locator('dialog'), 'Remove all');
    await see(page, '#toast', 'Removed 1 task');
});
