import { listenToControls } from './controls.js';
import { button, element } from './dom.js';
import { ItemList } from './items.js';
import { guard } from './module.js';
import { Stage } from './stage.js';

const TOAST_MILLIS = 3500;
const MAX_TOASTS = 3;

/** Everything around a game's canvas. A live match and a replay each run in one. */
export class Frame {
  room = element('bdi', { id: 'room' });
  home;
  header;
  aside = element('aside');
  #view;
  #toasts = element('div', { id: 'toasts', role: 'status' });
  #stopping = new AbortController();

  constructor(game, view) {
    this.#view = view;
    document.title = game.title;
    const icon = element('img', { src: new URL('icon.svg', import.meta.url), alt: 'All games' });
    this.home = element('a', { href: '..' }, icon);
    this.header = element('header', {}, this.home, element('h1', {}, game.title), this.room);
    document.body.replaceChildren(this.header, this.#toasts);
  }

  /** Aborts when the page has stopped for good. */
  get stopped() {
    return this.#stopping.signal;
  }

  /** Shows and draws the Java `Session` that `open(screen)` returns. Returns it, guarded. */
  run(game, open, failureTitle = 'The game has crashed') {
    const stage = new Stage(game);
    const card = element('div', { id: 'card', className: 'card', hidden: true });
    const panel = element('div', { id: 'panel', hidden: true });
    const screen = {
      context: stage.context,
      view: this.#view,
      card: new ItemList(card, (index, text) => session.activateCard(index, text)),
      panel: new ItemList(panel, (index, text) => session.activatePanel(index, text)),
      toast: (text) => this.toast(text),
    };
    const session = guard(open(screen), (error) => {
      console.error(failureTitle, String(error), error);
      this.stop(failureTitle, error.message || String(error), reloadButton());
    });

    const { help, joystick } = game;
    this.aside.append(panel, element('p', { id: 'help', hidden: !help }, help));
    document.body.append(element('main', {}, element('div', { id: 'field' }, stage.canvas), card, this.aside));
    listenToControls(stage, session, joystick);
    const draw = () => {
      if (this.stopped.aborted) return;
      stage.begin();
      session.draw();
      requestAnimationFrame(draw);
    };
    requestAnimationFrame(draw);
    return session;
  }

  toast(text) {
    const shown = [...this.#toasts.children];
    (shown.find((toast) => toast.textContent === text) ?? shown.at(-MAX_TOASTS))?.remove();
    const toast = this.#toasts.appendChild(element('p', {}, text));
    setTimeout(() => toast.remove(), TOAST_MILLIS);
  }

  /** Stops the page for good, says why, and offers `choices`, which are buttons or links. */
  stop(title, text, ...choices) {
    if (this.stopped.aborted) return;
    this.#stopping.abort();
    const dialog = element(
      'dialog',
      { id: 'stopped', className: 'card', oncancel: () => false },
      element('h2', {}, title),
      element('p', { className: 'text' }, text),
      element('div', { className: 'buttons' }, ...choices),
    );
    document.body.appendChild(dialog).showModal();
  }
}

export function reloadButton(label = 'Reload') {
  return button('reload', label, () => location.reload(), 'primary');
}
