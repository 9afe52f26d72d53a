/** A replay's text. It is two modules, so that a game's first load has `seal.ts` and not the link reader. */
export { gameInReplay, linkTo, plainText, unseal } from './pasted.js';
export { MAX_GIVEN_LENGTH, peek, seal, type Envelope } from './seal.js';
