/** Makes an element. Strings among the children become text, never markup; falsy ones are left out. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function button(id, label, onclick, className = '') {
  return element('button', { id, type: 'button', className, onclick }, label);
}

/** Returns an address in the game's folder with these parameters. Null ones are left out. */
export function withQuery(parameters, page = location.pathname) {
  const given = Object.entries(parameters).filter(([, value]) => value != null);
  const address = new URL(page, location.href);
  address.search = new URLSearchParams(given);
  return address.href;
}

/** Returns a room's name as people read it. The server's own names are codes. */
export function roomLabel(name) {
  return name.replace(/^invite-.{16}$/, 'Private room').replace(/^match-[0-9a-f]{12}-/, 'Quick match ');
}
