const WHOLE = new Intl.NumberFormat('en', {maximumFractionDigits: 0});
const COMPACT = new Intl.NumberFormat('en', {notation: 'compact', maximumFractionDigits: 1});
const UNITS = [['d', 86400], ['h', 3600], ['m', 60], ['s', 1]];

const number = (value) => WHOLE.format(value);
const countText = (value) => (value < 100000 ? WHOLE : COMPACT).format(value);
const rateText = (value) => (value < 10 ? COMPACT : WHOLE).format(value);
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);
const dateText = (time) => new Date(time * 1000).toLocaleString([], {dateStyle: 'medium', timeStyle: 'medium'});

/** The two largest units: "3h 20m". */
function duration(seconds) {
    const index = UNITS.findIndex(([, size]) => seconds >= size);
    if (index < 0) {
        return '<1s';
    }
    const [[unit, size], [smallUnit, smallSize] = []] = UNITS.slice(index);
    const rest = Math.floor((seconds % size) / smallSize);
    return Math.floor(seconds / size) + unit + (rest ? ` ${rest}${smallUnit}` : '');
}

/** `now` is the server's, since the browser's clock may be off. */
function moment(time, now) {
    if (time == null) {
        return '–';
    }
    const span = duration(Math.abs(now - time));
    return h('time', {title: dateText(time)}, span === '<1s' ? 'now' : time > now ? `in ${span}` : `${span} ago`);
}
