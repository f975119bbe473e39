// Names and state come from players, so text reaches the page only as text nodes.

/** @param {string} id */
export const $ = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} instant */
export const time = (instant) => new Date(instant).toLocaleString();

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Partial<HTMLElementTagNameMap[T]>} properties @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Shows one row for each item. A row is kept while its key is, so that a refresh never takes a
 * button from under the pointer: put into the key all that the cells that are elements depend on.
 * @template T
 * @param {HTMLElement} body @param {T[]} items
 * @param {(item: T) => unknown} keyOf @param {(item: T) => (Node | string)[]} cellsOf
 */
export function fill(body, items, keyOf, cellsOf) {
  const known = new Map([...body.querySelectorAll("tr")].map((row) => [row.dataset.key, row]));
  items.forEach((item, at) => {
    const key = JSON.stringify(keyOf(item));
    const cells = cellsOf(item);
    const row = known.get(key) ?? element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
    known.delete(key);
    row.dataset.key = key;
    cells.forEach((cell, column) => {
      if (typeof cell === "string") setText(row.cells[column], cell);
    });
    if (body.children[at] !== row) body.insertBefore(row, body.children[at] ?? null);
  });
  known.forEach((row) => row.remove());
}

/** @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Returns a button. If its action fails, the page says so until that is dismissed or another is tried.
 * @param {string} label @param {string} className @param {() => Promise<unknown>} action
 */
export function button(label, className, action) {
  return element("button", { className, onclick: () => attempt(label, action) }, label);
}

/** @param {string} what @param {() => Promise<unknown>} action */
export async function attempt(what, action) {
  $("failure").hidden = true;
  try {
    await action();
  } catch (problem) {
    setText($("failure-text"), `${what} failed. ${/** @type {Error} */ (problem).message}`);
    $("failure").hidden = false;
  }
}
