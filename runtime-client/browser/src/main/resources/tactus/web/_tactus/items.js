import { element } from './dom.js';

const SHARE_A_ROW = ['button', 'hold', 'swatch'];

/** Shows what a Java `Panel` lists. Elements are reused, so focus, typing and presses survive. */
export class ItemList {
  #root;
  #activate;
  #pools = new Map();
  #used = new Map();
  #children = new Map();
  #row = null;
  #log = null;
  #count = 0;

  /** `activate(index, text)` reports a use of an item; an index of -1, that a hold has ended. */
  constructor(root, activate) {
    this.#root = root;
    this.#activate = activate;
  }

  begin() {
    this.#used.clear();
    this.#children = new Map([[this.#root, []]]);
    this.#row = null;
    this.#count = 0;
  }

  add(kind, id, label, value, color, note) {
    const inRow = SHARE_A_ROW.includes(kind);
    this.#row = inRow ? (this.#row ?? this.#group('buttons')) : null;
    // A control is known by its label, so that a click never lands on a button that took its place.
    const key = inRow || kind === 'field' || kind === 'row' ? `${kind} ${label} ${color}` : kind;
    const item = this.#take(key, () => this.#make(kind));
    item.index = this.#count++;
    if (kind === 'log') this.#children.set((this.#log = item), []);
    else fill(item, kind, id, label, value, color, note);
    this.#children.get(this.#row ?? (kind === 'line' ? this.#log : this.#root)).push(item);
  }

  end() {
    for (const [key, pool] of this.#pools) {
      pool.length = this.#used.get(key) ?? 0;
      if (pool.length === 0) this.#pools.delete(key);
    }
    for (const [parent, children] of this.#children) arrange(parent, children);
    for (const log of this.#pools.get('log') ?? []) {
      if (!log.scrolledBack) log.scrollTop = log.scrollHeight;
    }
    this.#root.hidden = this.#count === 0;
  }

  #group(className) {
    const group = this.#take(className, () => element('div', { className }));
    this.#children.get(this.#root).push(group);
    this.#children.set(group, []);
    return group;
  }

  #take(key, make) {
    if (!this.#pools.has(key)) this.#pools.set(key, []);
    const at = this.#used.get(key) ?? 0;
    this.#used.set(key, at + 1);
    return (this.#pools.get(key)[at] ??= make());
  }

  #make(kind) {
    const activate = (text = '') => this.#activate(item.index, text);
    const item = (MAKERS[kind] ?? MAKERS.text)(activate, () => this.#activate(-1, ''));
    item.classList.add(kind);
    return item;
  }
}

const clickable = (activate) =>
  element('button', {
    onclick(event) {
      // After a mouse click, Space belongs to the game again.
      if (event.detail > 0) event.currentTarget.blur();
      activate();
    },
  });

const MAKERS = {
  text: () => element('p'),
  heading: () => element('h2'),
  button: clickable,
  swatch: clickable,
  log: () =>
    element('div', {
      role: 'log',
      onscroll() {
        this.scrolledBack = this.scrollTop + this.clientHeight < this.scrollHeight - 8;
      },
    }),
  row: (activate) =>
    element(
      'div',
      {},
      element('i'),
      element('bdi'),
      element('small'),
      element('button', { className: 'kick', title: 'Remove from the room', onclick: () => activate() }, '×'),
      element('b'),
    ),
  hold: (activate, release) =>
    element('button', {
      onpointerdown(event) {
        event.preventDefault();
        activate();
        // On the window, because the button may be gone by then.
        const held = new AbortController();
        const end = ({ pointerId }) => {
          if (pointerId !== event.pointerId) return;
          held.abort();
          release();
        };
        addEventListener('pointerup', end, { signal: held.signal });
        addEventListener('pointercancel', end, { signal: held.signal });
      },
      oncontextmenu: () => false,
    }),
  field(activate) {
    const input = element('input', { autocomplete: 'off', enterKeyHint: 'send', dir: 'auto' });
    const onsubmit = (event) => {
      event.preventDefault();
      const text = input.value;
      input.value = '';
      if (text.trim()) activate(text);
    };
    return element('form', { onsubmit }, input);
  },
};

function fill(item, kind, id, label, value, color, note) {
  item.style.setProperty('--color', color);
  if (kind === 'row') {
    const [, name, remark, kick, score] = item.children;
    write(name, label);
    write(remark, note);
    write(score, value);
    kick.hidden = id !== 'kick';
  } else if (kind === 'field') {
    Object.assign(item.firstChild, { placeholder: label, ariaLabel: label, maxLength: Number(value) });
  } else if (kind === 'swatch') {
    Object.assign(item, { ariaLabel: color, ariaPressed: value });
    item.dataset.color = color;
  } else {
    write(item, label);
    item.id = id;
    item.dataset.label = label;
  }
}

function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Gives `parent` exactly these children, without moving the one that has the focus. */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next || child.contains(document.activeElement)) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}
