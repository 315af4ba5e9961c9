import {see, visit} from './browser.js';

await visit((page) => see(page, 'a.name', 'exports'));
