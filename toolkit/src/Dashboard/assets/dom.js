// Elements are built and never parsed, so no name, body or error can become markup.

const SVG_TAGS = new Set(['svg', 'path', 'line']);
const HANDLERS = ['onclick', 'oninput', 'onsubmit', 'onpointermove', 'onpointerleave'];

/** h('td.number', {title: 'x'}, 'text', child). The attributes are optional; false and null are left out. */
function h(selector, ...children) {
    const [tag, ...classes] = selector.split('.');
    const element = SVG_TAGS.has(tag)
        ? document.createElementNS('http://www.w3.org/2000/svg', tag)
        : document.createElement(tag);
    const attributes = children[0]?.constructor === Object ? children.shift() : {};

    for (const [name, value] of Object.entries(attributes)) {
        if (HANDLERS.includes(name)) {
            element[name] = value;
        } else if (value !== false && value != null) {
            element.setAttribute(name, value);
        }
    }
    element.classList.add(...classes.filter(Boolean));
    element.append(...children.flat(Infinity).filter((child) => child !== false && child != null));
    return element;
}

/** Gives `target` the children of `wanted` by changing what differs, which keeps focus, selection and scrolling. */
function morph(target, wanted) {
    const children = [...wanted.childNodes];

    children.forEach((child, index) => {
        const old = target.childNodes[index];
        if (!old) {
            target.append(child);
        } else if (old.nodeName !== child.nodeName || old.dataset?.key !== child.dataset?.key) {
            // With another key it is another task, and a click begun on the old one must not land on it.
            old.replaceWith(child);
        } else if (child.nodeType !== Node.TEXT_NODE) {
            copyAttributes(old, child);
            morph(old, child);
        } else if (old.data !== child.data) {
            old.data = child.data;
        }
    });
    while (target.childNodes.length > children.length) {
        target.lastChild.remove();
    }
}

function copyAttributes(target, source) {
    target.getAttributeNames().filter((name) => !source.hasAttribute(name))
        .forEach((name) => target.removeAttribute(name));
    for (const {name, value} of source.attributes) {
        if (target.getAttribute(name) !== value) {
            target.setAttribute(name, value);
        }
    }
    HANDLERS.forEach((name) => (target[name] = source[name]));
}

/** Columns are [heading, class, cell]. On a narrow screen each row becomes a card, with the headings as labels. */
function table(columns, rows) {
    return h('table',
        h('thead', h('tr', columns.map(([heading, kind]) => h(`th.${kind}`, heading)))),
        h('tbody', rows.map((row) => h('tr', {'data-key': row.key},
            columns.map(([heading, kind, cell]) => h(`td.${kind}`, {'data-label': heading}, cell(row)))))));
}

function empty(title, ...advice) {
    return h('div.empty', h('h3', title), advice);
}

function ask(question, consequence, verb) {
    const dialog = document.querySelector('dialog');

    dialog.returnValue = '';
    dialog.replaceChildren(h('form', {method: 'dialog'}, h('h2', question), h('p', consequence),
        h('div.buttons', h('button', 'Cancel'), h('button.destroy', {value: 'yes'}, verb))));
    dialog.showModal();
    return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === 'yes')));
}

let toastTimer;

function toast(message, failed = false) {
    const element = document.querySelector('#toast');

    element.textContent = message;
    element.className = failed ? 'shown failed' : 'shown';
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => (element.className = ''), 4000);
}
