const NAMED_QUEUES = 4;

function workersPage({workers, now}) {
    if (workers.length === 0) {
        return h('section.card', empty('No workers are running',
            h('p', 'Start some with a file that returns an Rq\\Worker:'), h('code', 'php-rq work app.php')));
    }
    const textOf = (worker) => [worker, ...worker.queues].map(({name}) => name).join(' ');

    return listCard('Workers', workers, textOf, [
        ['Process', 'title', (worker) => h('span.name', worker.name)],
        ['Status', 'status', (worker) => badge({status: worker.busy ? 'working' : 'idle'})],
        ['Queues', 'wide', ({queues}) => h('div.chips', queues.slice(0, NAMED_QUEUES).map(queueLink),
            queues.length > NAMED_QUEUES && `and ${number(queues.length - NAMED_QUEUES)} more`)],
        ['Task', 'wide', ({task}) =>
            (task ? h('a.preview', {href: queueUrl(task.queue, 'running')}, task.preview) : '–')],
        ['Started', 'number', ({task}) => moment(task?.startedAt, now)],
    ]);
}

function schedulesPage({schedules, now}) {
    if (schedules.length === 0) {
        return h('section.card', empty('No schedules', h('p', 'Workers add a scheduled task each time it falls due:'),
            h('code', "$queue->schedule('nightly', '0 3 * * *', $body);")));
    }

    return listCard('Schedules', schedules, (schedule) => `${schedule.name} ${schedule.queue.name}`, [
        ['Schedule', 'title', (schedule) => h('span.name', schedule.name)],
        ['Queue', 'wide', (schedule) => h('div.chips', queueLink(schedule.queue))],
        ['Times', 'wide', (schedule) => [h('code', schedule.cron), h('small', schedule.timezone)]],
        ['Body', 'wide', (schedule) => h('span.preview', schedule.preview)],
        ['Next', 'number', (schedule) => moment(schedule.dueAt, now)],
    ]);
}
