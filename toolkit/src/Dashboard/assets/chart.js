// The store keeps totals and no history, so the charts are drawn from what this page has seen.

const HISTORY_SECONDS = 300;
const ALL = Symbol('all queues');
const histories = new Map();

function sample(key, now, {confirmed, failed, ready, blocked}) {
    const history = (histories.get(key) ?? []).filter((point) => point.time > now - HISTORY_SECONDS);
    const last = history.at(-1);
    if (last && now - last.time < 0.5) {
        return;
    }
    const perSecond = (total, before) => Math.max(0, total - before) / (now - last.time);

    history.push({
        time: now,
        confirmed,
        failed,
        backlog: ready + blocked,
        doneRate: last && perSecond(confirmed, last.confirmed),
        failedRate: last && perSecond(failed, last.failed),
    });
    histories.set(key, history);
}

const latest = (key, field) => histories.get(key)?.at(-1)[field];

/** The least of 2, 4, 6, 8, 10, 20, 40 … that is above the value, so that its half is a round number too. */
function ceiling(value) {
    const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
    return 2 * power * (Math.floor(value / power / 2) + 1);
}

let pointer = null;

/** Series are [label, field, colour]. The legend gives the newest values, or those under the pointer. */
function chart(title, key, series) {
    const points = (histories.get(key) ?? []).filter((point) => point[series[0][1]] != null);
    const end = points.at(-1)?.time ?? 0;
    const span = Math.max(10, end - (points[0]?.time ?? 0));
    const top = ceiling(Math.max(0, ...points.flatMap((point) => series.map(([, field]) => point[field]))));
    const x = (point) => 100 - ((end - point.time) / span) * 100;
    const pointed = pointer?.title === title && points.find((point) => x(point) >= pointer.x);
    const shown = pointed || points.at(-1);

    const draw = ([, field, colour]) => {
        const line = points.map((point) => `${x(point).toFixed(2)} ${(100 - (point[field] / top) * 100).toFixed(2)}`);
        return points.length > 0 && [
            h(`path.area.${colour}`, {d: `M${x(points[0])} 100L${line.join('L')}V100Z`}),
            h(`path.line.${colour}`, {d: `M${line[0]}L${line.join('L')}`}),
        ];
    };
    const follow = (event) => {
        const box = event.currentTarget.getBoundingClientRect();
        pointer = event.type === 'pointermove' ? {title, x: ((event.clientX - box.left) / box.width) * 100} : null;
        render();
    };

    return h('section.card.chart',
        h('div.bar', h('h2', title), h('div.legend',
            pointed && h('span', new Date(pointed.time * 1000).toLocaleTimeString()),
            series.map(([label, field, colour]) =>
                h('span', h(`i.${colour}`), h('b', shown ? rateText(shown[field]) : '–'), ` ${label}`)))),
        h('div.plot',
            h('div.scale', [top, top / 2, 0].map((value) => h('span', COMPACT.format(value)))),
            h('svg', {
                viewBox: '0 0 100 100',
                preserveAspectRatio: 'none',
                role: 'img',
                'aria-label': `${title} over the last ${duration(span)}`,
                onpointermove: follow,
                onpointerleave: follow,
            },
            [0, 50, 100].map((y) => h('line', {x1: 0, x2: 100, y1: y, y2: y})),
            [...series].reverse().map(draw),
            pointed && h('line.cursor', {x1: x(pointed), x2: x(pointed), y1: 0, y2: 100})),
            h('div.span', h('span', `${duration(span)} ago`), h('span', 'now'))));
}

function charts(key) {
    return h('div.charts',
        chart('Throughput', key, [['done/s', 'doneRate', 'good'], ['failed/s', 'failedRate', 'bad']]),
        chart('Backlog', key, [['waiting', 'backlog', 'accent']]));
}
