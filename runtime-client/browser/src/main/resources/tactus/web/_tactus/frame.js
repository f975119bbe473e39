import { listenToControls } from './controls.js';
import { button, element, showDialog } from './dom.js';
import { ItemList } from './items.js';
import { explain, guard } from './module.js';
import { Stage } from './stage.js';

const TOAST_MILLIS = 4000;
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

  /** @param {Game} game @param {object | null} view */
  constructor(game, view) {
    this.#view = view;
    document.title = game.title;
    const icon = element('img', { src: new URL('icon.svg', import.meta.url).href, alt: 'All games' });
    this.home = element('a', { href: '..' }, icon);
    this.header = element('header', {}, this.home, element('h1', {}, game.title), this.room);
    document.body.replaceChildren(this.header, this.#toasts);
  }

  /** Aborts when the frame has stopped for good. */
  get stopped() {
    return this.#stopping.signal;
  }

  /**
   * Shows and draws the Java `Session` that `open` returns. Returns it, guarded.
   * @template {Session} S @param {Game} game @param {Media} media @param {(screen: PageScreen) => S} open
   * @param {string} [failureTitle]
   */
  run(game, { images, speaker }, open, failureTitle) {
    const stage = new Stage(game, (width, height) => session.resize?.(width, height));
    const card = element('div', { id: 'card', className: 'card', hidden: true });
    const panel = element('div', { id: 'panel', hidden: true });
    /** @param {number} seat @param {string} name */
    const kick = (seat, name) => confirmRemoval(name, () => session.kick?.(seat));
    /** @type {PageScreen} */
    const screen = {
      context: stage.context,
      view: this.#view,
      card: new ItemList(card, (index, text) => session.activateCard(index, text), kick),
      panel: new ItemList(panel, (index, text) => session.activatePanel(index, text), kick),
      toast: (text) => this.toast(text),
      image: (file) => images?.get(file),
      play: (sound, volume) => speaker?.play(sound, volume),
      loop: (sound) => speaker?.loop(sound),
    };
    const session = guard(open(screen), (error) => this.fail(game, error, failureTitle));

    if (speaker) this.header.append(speaker.button);
    this.stopped.addEventListener('abort', () => screen.loop(''));
    this.aside.append(panel);
    document.body.append(element('main', {}, element('div', { id: 'field' }, stage.canvas), card, this.aside));
    listenToControls(stage, session, game, this.stopped);
    const draw = () => {
      if (this.stopped.aborted) return;
      stage.begin();
      session.draw();
      requestAnimationFrame(draw);
    };
    requestAnimationFrame(draw);
    return session;
  }

  /** Stops, and shows what the module threw. @param {Game} game @param {Error} error */
  async fail(game, error, title = 'The game has crashed') {
    console.error(title, String(error), error);
    const speaksForItself = error.name.endsWith('ReplayException');
    this.stop(title, speaksForItself ? error.message : await explain(game, error), reloadButton());
  }

  /** @param {string} text */
  toast(text) {
    const shown = [...this.#toasts.children];
    (shown.find((toast) => toast.textContent === text) ?? shown.at(-MAX_TOASTS))?.remove();
    const toast = this.#toasts.appendChild(element('p', {}, text));
    setTimeout(() => toast.remove(), TOAST_MILLIS);
  }

  close() {
    this.#stopping.abort();
  }

  /**
   * Closes, says why, and offers `choices`, which are buttons or links.
   * @param {string} title @param {string} text @param {Child[]} choices
   */
  stop(title, text, ...choices) {
    if (this.stopped.aborted) return;
    this.close();
    const buttons = element('div', { className: 'buttons' }, ...choices);
    const dialog = showDialog(title, element('p', { className: 'text' }, text), buttons);
    // A browser lets a second Escape, or a phone's Back, close a dialog that refused the first.
    addEventListener('keydown', (event) => event.key === 'Escape' && event.preventDefault());
    Object.assign(dialog, { id: 'stopped', onclose: () => dialog.showModal() });
  }
}

export function reloadButton(label = 'Reload') {
  return button('reload', label, () => location.reload(), 'primary');
}

/** @param {string} name @param {() => void} remove */
function confirmRemoval(name, remove) {
  const confirm = () => {
    dialog.close();
    remove();
  };
  const choices = [button('keep', 'Cancel', () => dialog.close()), button('remove', 'Remove', confirm, 'danger')];
  const dialog = showDialog(`Remove \u2068${name}\u2069?`, element('div', { className: 'buttons' }, ...choices));
}
