/** The tests' hands in the page, the same whichever protocol drives the browser. */
export { replay, verify } from './replay.js';

const problems = [];
addEventListener('error', (event) => problems.push(event.message));
addEventListener('unhandledrejection', (event) => problems.push(String(event.reason)));
addEventListener('gameerror', (event) => problems.push(String(event.detail.error)));
console.error = (...words) => problems.push(words.join(' '));
export const complaints = () => problems;

let element;
const find = (selector) => element.shadowRoot.querySelector(selector);

/** Adds a game, which the other functions then work on, and waits for it unless it is lazy. */
export async function mount(game, settings = { seed: 7, autoStart: true }) {
  await import('./node_modules/arkapong/dist/widget/arkapong.js');
  element = Object.assign(document.createElement('arkapong-game'), { game }, settings);
  await new Promise((resolve, reject) => {
    element.addEventListener('ready', resolve);
    element.addEventListener('gameerror', (event) => reject(event.detail.error));
    element.addEventListener('roomchange', ({ detail }) => (room = detail.room));
    document.body.append(element);
    if (settings.loading) resolve();
  });
}

let room = null;
export const roomCode = () => room;

export const choose = (index) => void (element = document.querySelectorAll('arkapong-game')[index]);
export const call = (method) => void element[method]();
export const text = () => element.shadowRoot?.textContent ?? '';

/** Returns whether there was such a button. */
export function press(name) {
  const button = [...element.shadowRoot.querySelectorAll('button')].find(
    (each) =>
      each.checkVisibility() && (each.ariaLabel ?? each.textContent).trim().startsWith(name),
  );
  button?.focus();
  button?.click();
  return !!button;
}

export const widgetFilesFetched = () =>
  performance.getEntriesByType('resource').filter(({ name }) => name.includes('/widget/')).length;

export const status = () => find('[data-game]').dataset.status;
export const display = () => getComputedStyle(find('[data-game]')).display;
export const state = () => element.getState();

const pictures = new Set();
/** Looks in a frame callback, because a WebGL canvas is blank between frames. */
export async function countPictures() {
  await new Promise(requestAnimationFrame);
  const canvas = find('canvas');
  if (canvas) pictures.add(canvas.toDataURL());
  return pictures.size;
}

const waiting = new Map();
let now;

/** From now on, frames come only from `runFrames`. */
export async function holdFrames() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  let lastId = 1e9;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id) || cancel(id);
  // Lets the frame that was already asked for go by.
  now = await new Promise(request);
}

export async function playWithHeldFrames() {
  await holdFrames();
  element.focus();
  element.restart();
}

export function runFrames(count) {
  for (let frame = 0; frame < count; frame++) {
    now += 1000 / 60;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  }
}
