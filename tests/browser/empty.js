import {photograph, see, visit} from './browser.js';

await visit(async (page) => {
    await see(page, '.empty', 'No queues yet');
    await photograph(page, 'empty');
    await page.getByRole('link', {name: 'Workers'}).click();
    await see(page, '.empty', 'No workers are running');
    await page.getByRole('link', {name: 'Schedules'}).click();
    await see(page, '.empty', 'No schedules');

    await page.evaluate(() => localStorage.clear());
    await see(page, '[role=alert]', 'Open the link');
    await photograph(page, 'locked');
});
