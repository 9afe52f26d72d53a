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

export async function mount(game) {
  await import('./node_modules/arkapong/dist/widget/arkapong.js');
  element = Object.assign(document.createElement('arkapong-game'), {
    game,
    seed: 7,
    autoStart: true,
  });
  await new Promise((resolve, reject) => {
    element.addEventListener('ready', resolve);
    element.addEventListener('gameerror', (event) => reject(event.detail.error));
    document.body.append(element);
  });
}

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

/** Starts the player's game, with frames that come only from `runFrames`. */
export async function playWithHeldFrames() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  let lastId = 1e9;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id) || cancel(id);
  // Lets the frame that was already asked for go by.
  now = await new Promise(request);
  element.focus();
  element.restart();
}

export function runFrames(count) {
  for (let frame = 0; frame < count; frame++) {
    now += 1000 / 60;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  }
}
