import assert from 'node:assert/strict';
import {fileURLToPath} from 'node:url';
import {chromium} from 'playwright-core';

const SCREENSHOTS = fileURLToPath(new URL('../../.cache/screenshots/', import.meta.url));
const SIZES = {narrow: {width: 375, height: 800}, wide: {width: 1240, height: 800}};

/** Runs a scenario on the page at the URL that the test passed, and fails on a script error or a broken policy. */
export async function visit(scenario) {
    const browser = await chromium.launch({executablePath: process.env.RQ_TEST_CHROMIUM});
    const page = await browser.newPage({viewport: SIZES.wide});
    page.setDefaultTimeout(60000);
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('console', (line) => line.type() === 'error' && !line.text().startsWith('Failed to load resource')
        && problems.push(line.text()));
    try {
        await page.goto(process.argv[2]);
        await scenario(page, ...process.argv.slice(3));
    } finally {
        await browser.close();
        assert.deepEqual(problems, []);
    }
}

export const see = (page, selector, text) => page.locator(selector, {hasText: text}).first().waitFor();
export const press = (scope, name) => scope.getByRole('button', {name, exact: true}).first().click();

/** Saves the page at each size, and requires that it fits. */
export async function photograph(page, name) {
    for (const [size, viewport] of Object.entries(SIZES)) {
        await page.setViewportSize(viewport);
        await page.screenshot({path: `${SCREENSHOTS}${name}-${size}.png`});
        const overflowing = await page.evaluate(() => [document.documentElement, ...document.querySelectorAll('.card')]
            .filter((element) => element.scrollWidth > element.clientWidth).map((element) => element.className));
        assert.deepEqual(overflowing, [], `${name} is wider than a ${size} window`);
    }
}
