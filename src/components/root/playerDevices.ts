/** The entry of the sound and the gamepads. Neither is used until a game has the focus. */
export { attachGamepads } from './attachGamepads.js';
export { attachSound } from './attachSound.js';
