/** @type {ElementMaker} Strings among the children become text, never markup; falsy ones are left out. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

/** @param {string} id @param {string} label @param {(event: MouseEvent) => unknown} onclick */
export function button(id, label, onclick, className = '') {
  return element('button', { id, type: 'button', className, onclick }, label);
}

/** Shows a modal dialog until it closes. @param {string} title @param {Child[]} children */
export function showDialog(title, ...children) {
  const dialog = element('dialog', { className: 'card', ariaLabel: title }, element('h2', {}, title), ...children);
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** Returns an address with these parameters. Null ones are left out. @param {Query} parameters */
export function withQuery(parameters, page = location.pathname) {
  const address = new URL(page, location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value != null) address.searchParams.set(name, String(value));
  }
  return address.href;
}

/** Returns a room's name as people read it. The server's own names are codes. @param {string} name */
export function roomLabel(name) {
  return name.replace(/^invite-.{16}$/, 'Private room').replace(/^match-[0-9a-f]{12}-/, 'Quick match ');
}
