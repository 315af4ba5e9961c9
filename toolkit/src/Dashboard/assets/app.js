// Routes by the URL's fragment, asks the server for the page's data about once a second, and draws it.

const VIEWS = {queues: queuesPage, tasks: tasksPage, workers: workersPage, schedules: schedulesPage};
const PATIENCE_MS = 15000;

let page;
let refreshTimer;
let newestRequest = 0;

/** The values of `parameters` are percent-encoded already, since they stand for bytes. */
async function request(method, parameters) {
    const token = localStorage.getItem('rq-token');
    const query = Object.entries(parameters).map(([name, value]) => `${name}=${value}`).join('&');
    // An application may route by the query, as in index.php?r=queues.
    const response = await fetch(`${location.origin}${location.pathname}${location.search || '?'}&${query}`, {
        method,
        headers: {'X-Rq-Dashboard': '1', ...(token && {Authorization: `Bearer ${token}`})},
        signal: method === 'GET' ? AbortSignal.timeout(PATIENCE_MS) : null,
    }).catch(() => Promise.reject(new Error('The dashboard’s server does not answer')));

    const data = await response.json().catch(() => ({error: `Unexpected answer (${response.status}). Try reloading`}));
    if (data.error || !response.ok) {
        throw new Error(data.error ?? `The server answered ${response.status}`);
    }
    return data;
}

function actionButton(label, queue, parameters, outcome, question) {
    const act = async () => {
        if (question && !(await ask(...question))) {
            return;
        }
        await request('POST', {queue: queue.key, ...parameters})
            .then(({count}) => toast(outcome(count)), (error) => toast(error.message, true));
        refresh();
    };
    return !page.data.readOnly && h(`button.${question ? 'risky' : ''}`, {onclick: act}, label);
}

function record({now, queues = []}) {
    queues.forEach((queue) => sample(queue.key, now, queue));
    if (page.view === 'queues') {
        const fields = ['confirmed', 'failed', 'ready', 'blocked'];
        sample(ALL, now, Object.fromEntries(fields.map((field) => [field, sum(queues, field)])));
    }
}

async function refresh() {
    const {view, queue, state, offset, id} = page;
    const parameters = view === 'tasks' ? {view, queue, state, offset, ...(id && {id: encodeURIComponent(id)})} : {view};
    const started = performance.now();
    const ticket = ++newestRequest;

    clearTimeout(refreshTimer);
    const changes = await request('GET', parameters)
        .then((data) => ({data, error: null}), (error) => ({error: error.message}));
    if (ticket !== newestRequest) {
        return;
    }
    // However many queues there are, an open page keeps the store busy for at most a tenth of the time.
    const pause = Math.max(document.hidden ? 10000 : 1000, Math.min(10 * (performance.now() - started), 10000));
    refreshTimer = setTimeout(refresh, pause);

    record(changes.data ?? {});
    update(changes);
}

function update(changes) {
    Object.assign(page, changes);
    render();
}

function render() {
    const {view, data, error} = page;
    const section = view === 'tasks' ? 'queues' : view;
    const link = (name) => h('a', {href: `#/${name}`, 'aria-current': name === section && 'page'}, capital(name));

    document.title = `${(view === 'tasks' && data?.queues[0].name) || capital(section)} · rq`;
    morph(document.querySelector('header'), h('header', h('div',
        h('a.logo', {href: '#/queues'}, 'rq'),
        h('nav.tabs', ['queues', 'workers', 'schedules'].map(link)),
        h('span.live', h(`i.${error ? 'bad' : 'good'}`), error ? 'Offline' : data?.readOnly ? 'Read-only' : 'Live'))));
    morph(document.querySelector('main'), h('main',
        h('div', error && h('p.notice.bad', {role: 'alert'}, error)),
        h(`div.page.${error ? 'stale' : ''}`, data && VIEWS[view](data))));
}

function route() {
    const token = location.hash.match(/^#token=([\x21-\x7E]+)$/)?.[1];
    if (token) {
        localStorage.setItem('rq-token', token);
        history.replaceState(null, '', '#/queues');
    }
    const [, name, queue = '', state, offset] = location.hash.split('/');
    const isQueue = name === 'queue' && /^[\w%.~-]+$/.test(queue);
    const previous = page;

    page = {
        view: isQueue ? 'tasks' : ['workers', 'schedules'].includes(name) ? name : 'queues',
        queue,
        state: Object.hasOwn(STATES, state) ? state : 'ready',
        offset: parseInt(offset, 10) || 0,
        id: '',
        filter: '',
        rows: ROWS,
        opened: new Set(),
    };
    // Between the tabs of one queue, the old page stays until the new one has come.
    if (!isQueue || previous?.queue !== queue) {
        render();
    }
    refresh();
}

addEventListener('hashchange', route);
document.addEventListener('visibilitychange', () => document.hidden || refresh());
route();
