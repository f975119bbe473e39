import { element } from './dom.js';

const SHARE_A_ROW = ['button', 'hold', 'swatch'];

/** Shows what a Java `Panel` lists. Elements are reused, so focus, typing and presses survive. */
export class ItemList {
  #root;
  #activate;
  #kick;
  /** @type {Map<string, Item[]>} */
  #pools = new Map();
  /** @type {Map<string, number>} */
  #used = new Map();
  /** @type {Map<Item | null, Item[]>} */
  #children = new Map();
  /** @type {Item | null} */
  #row = null;
  /** @type {Item | null} */
  #log = null;
  /** @type {Item | null} */
  #toFocus = null;
  #count = 0;

  /**
   * @param {HTMLElement} root
   * @param {(index: number, text: string) => void} activate hears of an item's use or, as -1, the end of a hold
   * @param {(seat: number, name: string) => void} kick
   */
  constructor(root, activate, kick) {
    this.#root = root;
    this.#activate = activate;
    this.#kick = kick;
  }

  begin() {
    this.#used.clear();
    this.#children = new Map([[this.#root, []]]);
    this.#row = this.#toFocus = null;
    this.#count = 0;
  }

  /** @type {(kind: string, id: string, label: string, value: string, color: string, note: string) => void} */
  add(kind, id, label, value, color, note) {
    const inRow = SHARE_A_ROW.includes(kind);
    this.#row = inRow ? (this.#row ?? this.#group('buttons')) : null;
    // A control is known by its label, so that a click never lands on a button that took its place.
    const key = inRow || kind === 'field' || kind === 'row' ? `${kind} ${id} ${label} ${color}` : kind;
    const item = this.#take(key, () => this.#make(kind));
    item.index = this.#count++;
    if (kind === 'field' && note === 'focus' && !item.isConnected) this.#toFocus = item;
    if (kind === 'log') this.#children.set((this.#log = item), []);
    else fill(item, kind, id, label, value, color, note);
    this.#children.get(this.#row ?? (kind === 'line' ? this.#log : this.#root))?.push(item);
  }

  end() {
    for (const [key, pool] of this.#pools) {
      pool.length = this.#used.get(key) ?? 0;
      if (pool.length === 0) this.#pools.delete(key);
    }
    for (const [parent, children] of this.#children) if (parent) arrange(parent, children);
    for (const log of this.#pools.get('log') ?? []) {
      if (!log.scrolledBack) log.scrollTop = log.scrollHeight;
    }
    this.#root.hidden = this.#count === 0;
    this.#toFocus?.querySelector('input')?.focus({ preventScroll: true });
  }

  /** @param {string} className */
  #group(className) {
    const group = this.#take(className, () => element('div', { className }));
    this.#children.get(this.#root)?.push(group);
    this.#children.set(group, []);
    return group;
  }

  /** @param {string} key @param {() => Item} make */
  #take(key, make) {
    const pool = this.#pools.get(key) ?? [];
    const at = this.#used.get(key) ?? 0;
    this.#pools.set(key, pool);
    this.#used.set(key, at + 1);
    return (pool[at] ??= make());
  }

  /** @param {string} kind @returns {Item} */
  #make(kind) {
    const activate = (text = '') =>
      kind === 'row' ? this.#kick(Number(item.seat), text) : this.#activate(Number(item.index), text);
    const item = (MAKERS[kind] ?? MAKERS.text)(activate, () => this.#activate(-1, ''));
    item.classList.add(kind);
    return item;
  }
}

/** @type {Record<string, (activate: (text?: string) => void, release: () => void) => Item>} */
const MAKERS = {
  text: () => element('p'),
  heading: () => element('h2'),
  line: () => element('p', {}, element('span'), element('bdi'), element('span')),
  button: (activate) => element('button', { onclick: () => activate() }),
  swatch: (activate) => element('button', { onclick: () => activate() }),
  log() {
    /** @type {Item} */
    const log = element('div', { role: 'log', tabIndex: 0 });
    log.onscroll = () => void (log.scrolledBack = log.scrollTop + log.clientHeight < log.scrollHeight - 8);
    return log;
  },
  row(activate) {
    const name = element('bdi');
    const kick = element('button', { className: 'kick', onclick: () => activate(name.textContent) }, '×');
    return element('div', {}, element('i'), name, element('small'), element('b'), kick);
  },
  hold(activate, release) {
    /** @param {Event} event @param {string[]} endings @param {'pointerId' | 'code'} identity */
    const hold = (event, endings, identity) => {
      event.preventDefault();
      activate();
      // On the window, because the button may be gone by then.
      const held = new AbortController();
      /** @param {Event} ending */
      const end = (ending) => {
        if (ending.type !== 'blur' && Reflect.get(ending, identity) !== Reflect.get(event, identity)) return;
        held.abort();
        release();
      };
      for (const type of [...endings, 'blur']) addEventListener(type, end, { signal: held.signal });
    };
    return element('button', {
      onpointerdown: (event) => hold(event, ['pointerup', 'pointercancel'], 'pointerId'),
      onkeydown(event) {
        if (['Space', 'Enter'].includes(event.code) && !event.repeat) hold(event, ['keyup'], 'code');
      },
      oncontextmenu: () => false,
    });
  },
  field(activate) {
    const input = element('input', { autocomplete: 'off', enterKeyHint: 'send', dir: 'auto' });
    const form = element('form', {}, input);
    // Gives the keyboard back to the game.
    input.onkeydown = ({ key }) => void (key === 'Escape' && input.blur());
    form.onsubmit = (event) => {
      event.preventDefault();
      const text = input.value;
      input.value = '';
      if (text.trim()) activate(text);
    };
    return form;
  },
};

/** @type {(item: Item, kind: string, id: string, label: string, value: string, color: string, note: string) => void} */
function fill(item, kind, id, label, value, color, note) {
  item.style.setProperty('--color', color);
  const { children } = item;
  if (kind === 'row') {
    [label, note, value].forEach((text, at) => write(children[at + 1], text));
    item.seat = id;
    Object.assign(children[4], { hidden: !id, ariaLabel: `Remove ${label}`, title: 'Remove from the room' });
  } else if (kind === 'line') {
    const start = label.indexOf(value); // The speaker's name.
    [label.slice(0, start), value, label.slice(start + value.length)].forEach((text, at) => write(children[at], text));
  } else if (kind === 'field') {
    Object.assign(children[0], { placeholder: label, ariaLabel: label, maxLength: Number(value) });
  } else if (kind === 'swatch') {
    Object.assign(item, { ariaLabel: color, ariaPressed: value });
    item.dataset.color = color;
  } else {
    write(item, label);
    Object.assign(item, { id, role: id === 'result' ? 'alert' : null });
    item.dataset.label = label;
  }
}

/** @param {Element} target @param {string} text */
function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Gives `parent` exactly these children, without moving the one that has the focus.
 * @param {Element} parent @param {Element[]} children
 */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next || child.contains(document.activeElement)) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}
