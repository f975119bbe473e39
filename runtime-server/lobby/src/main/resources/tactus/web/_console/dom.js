// Names and state come from players, so text reaches the page only as text nodes.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Shows one row for each item. A row is kept while its key is, so that a refresh never takes a
 * button from under the pointer: put into the key all that the cells that are elements depend on.
 */
export function fill(body, items, keyOf, cellsOf) {
  const known = new Map([...body.rows].map((row) => [row.dataset.key, row]));
  items.forEach((item, at) => {
    const key = JSON.stringify(keyOf(item));
    const cells = cellsOf(item);
    const row = known.get(key) ?? element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
    known.delete(key);
    row.dataset.key = key;
    cells.forEach((cell, column) => {
      if (!(cell instanceof Node)) setText(row.cells[column], cell);
    });
    if (body.rows[at] !== row) body.insertBefore(row, body.rows[at] ?? null);
  });
  known.forEach((row) => row.remove());
}

export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = text;
}
