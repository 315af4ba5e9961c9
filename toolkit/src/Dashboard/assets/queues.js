const ROWS = 50;

/** The label and colour of each status, the most urgent first. */
const STATUSES = {
    'no-workers': ['No workers', 'bad'],
    'long-task': ['Long task', 'warn'],
    behind: ['Behind', 'warn'],
    paused: ['Paused', 'warn'],
    limited: ['Limited', 'accent'],
    blocked: ['Blocked', 'accent'],
    working: ['Working', 'good'],
    idle: ['Idle', 'plain'],
};
const URGENCY = Object.keys(STATUSES);

const queueUrl = (queue, state = 'ready', offset = 0) => `#/queue/${queue.key}/${state}${offset ? `/${offset}` : ''}`;
const queueLink = (queue) => h('a.name', {href: queueUrl(queue), title: queue.name}, queue.name);
const badge = ({status}) => h(`span.badge.${STATUSES[status][1]}`, STATUSES[status][0]);
const why = (queue) => capital(queue.reason.replace(/^[a-z ]+: /, ''));

function pauseButton(queue) {
    return queue.paused
        ? actionButton('Resume', queue, {action: 'resume'}, () => `Resumed ${queue.name}`)
        : actionButton('Pause', queue, {action: 'pause'}, () => `Paused ${queue.name}`);
}

/** A card with a filter over its table, which shows a first part of many rows. */
function listCard(title, rows, textOf, columns) {
    const matching = rows.filter((row) => textOf(row).toLowerCase().includes(page.filter.trim().toLowerCase()));
    const shown = matching.slice(0, page.rows);
    const filter = (event) => update({filter: event.target.value, rows: ROWS});

    return h('section.card', {'data-key': title},
        h('div.bar', h('h2', title, h('span.count', number(rows.length))),
            h('input', {type: 'search', placeholder: 'Filter', 'aria-label': `Filter ${title}`, oninput: filter})),
        shown.length > 0 ? table(columns, shown) : empty('Nothing matches the filter'),
        shown.length < matching.length && h('div.bar.foot',
            h('span', `${number(shown.length)} of ${number(matching.length)}`),
            h('button', {onclick: () => update({rows: page.rows + 2 * ROWS})}, 'Show more')));
}

function tile(label, value, note, colour = '') {
    return h('div.card.tile', h('span', label), h(`b.${colour}`, value), h('small', note));
}

/**
 * Queues that are held up come first, then those with dead tasks or workers. The order holds still under the pointer,
 * so that no button moves away from a click.
 */
function inOrder(queues) {
    if (!page.order || !document.querySelector('tbody:hover')) {
        const rank = ({moving, status, dead, workers}) =>
            (moving ? URGENCY.length + (dead ? 0 : workers ? 1 : 2) : URGENCY.indexOf(status));
        const sorted = [...queues].sort((a, b) => rank(a) - rank(b));
        page.order = new Map(sorted.map((queue, index) => [queue.key, index]));
    }
    const place = (queue) => page.order.get(queue.key) ?? queues.length;
    return [...queues].sort((a, b) => place(a) - place(b));
}

function queuesPage({queues}) {
    if (queues.length === 0) {
        return h('section.card', empty('No queues yet',
            h('p', 'A queue appears here with its first task. Try one:'), h('code', 'php-rq add greetings hello')));
    }
    const stalled = queues.filter((queue) => !queue.moving).length;
    const oldest = queues.filter((queue) => queue.ready > 0).sort((a, b) => b.oldestAge - a.oldestAge)[0];
    const dead = sum(queues, 'dead');
    const count = (state) => [capital(state), 'number', (queue) => h(
        `a.${queue[state] === 0 ? 'zero' : state === 'dead' ? 'bad' : ''}`,
        {href: queueUrl(queue, state)},
        number(queue[state]),
    )];
    const figure = (value, text) => h(`span.${value ? '' : 'zero'}`, text);

    return [
        h('div.tiles',
            tile('Held up', number(stalled), `of ${plural(queues.length, 'queue')}`, stalled ? 'warn' : ''),
            tile('Ready', countText(sum(queues, 'ready')), `${number(sum(queues, 'delayed'))} more delayed`),
            tile('Longest wait', oldest ? duration(oldest.oldestAge) : '–', oldest ? `in ${oldest.name}` : 'nothing waits'),
            tile('Running', number(sum(queues, 'running')), `${number(sum(queues, 'confirmed'))} done in all`),
            tile('Dead', countText(dead), plural(sum(queues, 'failed'), 'failed attempt'), dead ? 'bad' : '')),
        charts(ALL),
        listCard('Queues', inOrder(queues), (queue) => `${queue.name} ${STATUSES[queue.status][0]}`, [
            ['Queue', 'title', (queue) => [queueLink(queue), !queue.moving && h('small', why(queue))]],
            ['Status', 'status', badge],
            ...['ready', 'delayed', 'blocked', 'running', 'dead'].map(count),
            ['Workers', 'number', (queue) => figure(queue.workers, number(queue.workers))],
            ['Done/s', 'number', ({key}) => figure(latest(key, 'doneRate'), rateText(latest(key, 'doneRate') ?? 0))],
            ['Wait', 'number', (queue) => figure(queue.ready, queue.ready ? duration(queue.oldestAge) : '–')],
            ['', 'actions', pauseButton],
        ]),
    ];
}
