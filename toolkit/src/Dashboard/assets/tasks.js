/** For each state: the time that matters, its label, and what an empty list means. */
const STATES = {
    ready: ['addedAt', 'added', 'Nothing is waiting for a worker.'],
    delayed: ['dueAt', 'due', 'Tasks wait here for their delay to pass, or for their next attempt.'],
    blocked: ['addedAt', 'added', 'Tasks wait here behind an earlier task of their group.'],
    running: ['startedAt', 'started', 'No worker holds a task just now.'],
    done: ['finishedAt', 'finished', 'Only tasks that were added with an id and a keep time leave a record.'],
    dead: ['finishedAt', 'died', 'Tasks that have used up their attempts end here.'],
};

const NEXT_STEPS = {
    'no-workers': ['Start a worker with ', 'php-rq work app.php'],
    behind: ['Add workers with ', 'php-rq work app.php --processes N'],
    limited: ['Change this with ', '$queue->limit()'],
};

function taskDetails(task) {
    const date = (time) => time && dateText(time);
    const facts = [
        ['State', capital(task.state)],
        ['Priority', task.priority],
        ['Group', task.group],
        ['Attempts', task.attempts],
        ['Crashes', task.crashes],
        ['Holder', task.holder],
        ['Added', date(task.addedAt)],
        ['Due', date(task.dueAt)],
        ['Started', date(task.startedAt)],
        ['Finished', date(task.finishedAt)],
    ];

    return h('div.details',
        h('dl', facts.map(([label, value]) => value != null && h('div', h('dt', label), h('dd', value)))),
        ['error', 'body', 'result'].map((part) =>
            task[part] != null && [h('h3', capital(part)), h(`pre.${part}`, {tabindex: 0}, task[part])]));
}

function taskButtons(queue, task) {
    const retry = {action: 'retry', id: task.key};
    const question = ['Remove this task?', `${task.id} will be gone for good.`, 'Remove'];

    return task.findable && [
        task.state === 'dead' && actionButton('Retry', queue, retry, () => 'The task is ready again'),
        task.state === 'delayed' && actionButton('Run now', queue, retry, () => 'The task is ready'),
        task.state !== 'running'
            && actionButton('Remove', queue, {action: 'remove', id: task.key}, () => 'Removed the task', question),
    ];
}

function taskRow(queue, task, now) {
    const [time, label] = STATES[task.state];
    const open = page.opened.has(task.key) !== (page.id !== '');
    const toggle = () => {
        page.opened.delete(task.key) || page.opened.add(task.key);
        render();
    };

    return h('li.task', {'data-key': task.key},
        h('div.row',
            h('button.summary', {onclick: toggle, 'aria-expanded': String(open)},
                h('code', task.preview),
                task.error && h('span.problem', task.error.split('\n')[0]),
                h('small',
                    h('span', task.id),
                    task[time] != null && h('span', `${label} `, moment(task[time], now)),
                    task.attempts > 0 && h('span', plural(task.attempts, 'attempt')),
                    task.group != null && h('span', `group ${task.group}`),
                    task.state === 'running' && task.holder && h('span', `on ${task.holder}`))),
            task.state === 'running' && task.progress > 0 && h('progress', {value: task.progress}),
            h('div.buttons', taskButtons(queue, task))),
        open && taskDetails(task));
}

function stateButtons(queue, state) {
    const tasks = plural(queue[state] ?? 0, `${state} task`);
    const question = [`Remove ${tasks}?`, `Every ${state} task of ${queue.name} will be gone for good.`, 'Remove all'];
    const removed = (count) => `Removed ${plural(count, 'task')}`;

    return page.id === '' && queue[state] > 0 && [
        state === 'dead'
            && actionButton('Retry all', queue, {action: 'retry-all'}, (count) => `Retried ${plural(count, 'task')}`),
        state !== 'running' && actionButton('Remove all', queue, {action: 'clear', state}, removed, question),
    ];
}

function pager(queue, {tasks, pageSize, more}) {
    const {state, offset} = page;
    const total = queue[state] == null ? '' : ` of ${number(queue[state])}`;
    const link = (label, to) => h('a.button', {href: queueUrl(queue, state, to)}, label);

    return (offset > 0 || more) && h('div.bar.foot',
        h('span', tasks.length > 0 && `${number(offset + 1)}–${number(offset + tasks.length)}${total}`),
        h('div.buttons',
            offset > 0 && link('Previous', Math.max(0, offset - pageSize)),
            more && link('Next', offset + pageSize)));
}

function tasksPage(data) {
    const [queue] = data.queues;
    const nextStep = NEXT_STEPS[queue.status];
    const find = (event) => {
        update({id: event.target.value.trim()});
        refresh();
    };
    const tab = (state) => h('a', {
        href: queueUrl(queue, state),
        'aria-current': state === page.state && page.id === '' && 'page',
    }, capital(state), queue[state] != null
        && h(`span.count.${state === 'dead' && queue.dead > 0 ? 'bad' : ''}`, countText(queue[state])));
    const nothing = page.id === ''
        ? empty(`No ${page.state} tasks${page.offset > 0 ? ' this far down' : ''}`, h('p', STATES[page.state][2]))
        : empty('No such task', h('p', 'A task can be found if it is dead, or was added with an id.'));

    return [
        h('div.heading', h('h1', queue.name), badge(queue),
            h('span.facts', `${plural(queue.workers, 'worker')} · ${number(queue.confirmed)} done · `
                + plural(queue.failed, 'failed attempt')),
            pauseButton(queue)),
        h('div', !queue.moving && h(`p.notice.${STATUSES[queue.status][1]}`,
            `${why(queue)}. `, nextStep && [nextStep[0], h('code', nextStep[1])])),
        charts(queue.key),
        h('section.card', {'data-key': location.hash},
            h('nav.tabs', Object.keys(STATES).map(tab)),
            h('div.bar',
                h('input', {type: 'search', placeholder: 'Find by id', 'aria-label': 'Find by id', oninput: find}),
                h('div.buttons', stateButtons(queue, page.state))),
            data.tasks.length > 0 ? h('ul', data.tasks.map((task) => taskRow(queue, task, data.now))) : nothing,
            page.id === '' && pager(queue, data)),
    ];
}
