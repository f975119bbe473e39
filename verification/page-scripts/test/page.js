// Gives the scripts under test a page, and says where they are.
import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';

const ROOT = new URL('../../../', import.meta.url);
export const PAGE = new URL('runtime-client/browser/src/main/resources/tactus/web/_tactus/', ROOT);
export const CONSOLE = new URL('runtime-server/lobby/src/main/resources/tactus/web/_console/', ROOT);

/** Makes a new page the global one. It holds an HTML file, or nothing. */
export function openPage(url = 'http://localhost/snake/', file = null) {
  const { window } = new JSDOM(file ? readFileSync(file, 'utf8') : '<!doctype html>', { url, pretendToBeVisual: true });
  const names = 'document location history navigator sessionStorage localStorage Element HTMLDetailsElement AbortController';
  for (const name of names.split(' ')) Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
  Object.assign(globalThis, { window, addEventListener: window.addEventListener.bind(window) });
  // What jsdom lacks.
  Object.assign(window.HTMLDialogElement.prototype, {
    showModal() {
      this.open = true;
    },
    close() {
      this.open = false;
      this.dispatchEvent(new window.Event('close'));
    },
  });
  return window;
}

/** Returns an object that takes any call, and lists each in `calls`. */
export function recorder() {
  const calls = [];
  return new Proxy({ calls }, { get: (own, name) => own[name] ?? ((...values) => void calls.push([name, ...values].join(' '))) });
}

/** Lets every promise that can settle do so. */
export async function settle() {
  for (let turn = 0; turn < 20; turn++) await new Promise((resume) => globalThis.setImmediate(resume));
}
