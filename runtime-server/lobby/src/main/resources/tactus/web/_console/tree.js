import { element, setText } from "./dom.js";

const MOST_CHILDREN = 500;

/**
 * Shows an object's entries in `parent`, in place. Only open branches are built.
 * @param {Element} parent @param {object} object
 */
export function showTree(parent, object) {
  const entries = Object.entries(object);
  const shown = entries.slice(0, MOST_CHILDREN);
  if (entries.length > shown.length) shown.push(["more", entries.length - shown.length]);
  shown.forEach(([key, value], at) => {
    const isBranch = value !== null && typeof value === "object";
    let node = /** @type {HTMLElement} */ (parent.children[at]);
    if (node?.dataset.key !== key || node.matches("details") !== isBranch) {
      const fresh = isBranch ? branch(key) : leaf(key);
      fresh.dataset.key = key;
      if (node) node.replaceWith(fresh);
      else parent.append(fresh);
      node = fresh;
    }
    if (node instanceof HTMLDetailsElement) {
      const [summary, contents] = node.children;
      const showIfOpen = () => node.hasAttribute("open") && showTree(contents, value);
      const size = Object.keys(value).length;
      setText(summary.children[1], Array.isArray(value) ? `[${size}]` : `{${size}}`);
      node.ontoggle = showIfOpen;
      showIfOpen();
    } else {
      setText(node.children[1], JSON.stringify(value));
    }
  });
  while (parent.children.length > shown.length) parent.lastChild?.remove();
}

/** @param {string} key */
const label = (key) => [element("span", { className: "key" }, `${key}: `), element("span", {})];
/** @param {string} key */
const leaf = (key) => element("div", {}, ...label(key));
/** @param {string} key */
const branch = (key) =>
  element("details", {}, element("summary", {}, ...label(key)), element("div", {}));
