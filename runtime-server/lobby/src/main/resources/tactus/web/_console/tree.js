import { element, setText } from "./dom.js";

const MOST_CHILDREN = 500;

/** Shows an object's entries in `parent`, in place. Only open branches are built. */
export function showTree(parent, object) {
  const entries = Object.entries(object);
  const shown = entries.slice(0, MOST_CHILDREN);
  if (entries.length > shown.length) shown.push(["more", entries.length - shown.length]);
  shown.forEach(([key, value], at) => {
    const isBranch = value !== null && typeof value === "object";
    let node = parent.children[at];
    if (node?.dataset.key !== key || node.matches("details") !== isBranch) {
      const fresh = isBranch ? branch(key) : leaf(key);
      fresh.dataset.key = key;
      if (node) node.replaceWith(fresh);
      else parent.append(fresh);
      node = fresh;
    }
    if (isBranch) {
      const size = Object.keys(value).length;
      setText(node.firstChild.lastChild, Array.isArray(value) ? `[${size}]` : `{${size}}`);
      node.ontoggle = () => node.open && showTree(node.lastChild, value);
      node.ontoggle();
    } else {
      setText(node.lastChild, JSON.stringify(value));
    }
  });
  while (parent.children.length > shown.length) parent.lastChild.remove();
}

const label = (key) => [element("span", { className: "key" }, `${key}: `), element("span", {})];
const leaf = (key) => element("div", {}, ...label(key));
const branch = (key) =>
  element("details", {}, element("summary", {}, ...label(key)), element("div", {}));
