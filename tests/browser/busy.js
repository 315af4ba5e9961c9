import assert from 'node:assert/strict';
import {photograph, press, see, visit} from './browser.js';

await visit(async (page) => {
    const row = (name) => page.locator(`tr[data-key="${name}"]`);

    await see(row('exports'), 'td', 'Nothing is taking its tasks');
    await see(row('invoices'), 'td', 'No task starts until it is resumed');
    await see(row('webhooks'), 'td', 'Limited to 40 tasks every 1s');
    await see(page, '.legend span', /[1-9][\d,]* done\/s/);
    await page.waitForFunction(() => document.querySelector('path.line.good').getAttribute('d').split('L').length > 3);
    await photograph(page, 'overview');
    await page.emulateMedia({colorScheme: 'dark'});
    await photograph(page, 'overview-dark');
    await page.emulateMedia({colorScheme: 'light'});

    assert.equal(await page.locator('tbody tr').count(), 50);
    await press(page, 'Show more');
    assert.equal(await page.locator('tbody tr').count(), 150);
    await page.getByPlaceholder('Filter').fill('TENANT-99');
    await page.waitForResponse(/view=queues/);
    assert.equal(await page.locator('tbody tr').count(), 6);
    assert.equal(await page.evaluate(() => document.activeElement.value), 'TENANT-99');

    await page.getByPlaceholder('Filter').fill('exports');
    await row('exports').locator('[data-label=Dead] a').click();
    await page.locator('.summary').first().click();
    await see(page, 'pre.error', 'Exporter.php');
    await photograph(page, 'dead');

    await page.getByRole('link', {name: 'Ready'}).click();
    await page.getByRole('link', {name: 'Next'}).click();
    await see(page, '.foot', '26–50 of 1,284');
    await see(page, '.task', '"uid":26,');

    await page.getByRole('link', {name: 'Workers'}).click();
    await see(page, 'tr', 'thumbnails');
    await photograph(page, 'workers');
    await page.getByRole('link', {name: 'Schedules'}).click();
    await see(page, 'tr', 'Europe/Berlin');
    await photograph(page, 'schedules');
});
