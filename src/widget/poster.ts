/** The button that stands for a game until it is wanted. */
import type { Teaser } from '../components/games/teaser.js';
import { languageOf, tagOf } from '../locales/load.js';
import type { Messages } from '../store/config/translate.js';
import type { ElementSettings } from './attributes.js';
import { create } from './box.js';
import { gameOf } from './state.js';
import { teaserOf } from './teasers.js';

/** The message `playGame`. A dictionary weighs three times as much as this whole script. */
// prettier-ignore
const PLAY: Record<string, string> = { de: 'Spielen', es: 'Jugar', fr: 'Jouer', ja: 'プレイ', pt: 'Jogar', zh: '开始游戏' };

/** A character's body, the whites of its eyes, and its pupils and smile. box.css colours each stroke. */
const FACE = ['M14 11h.1', 'M13 10h.1m2.4 0h.1', 'M13.3 10h.1m2.4 0h.1M13 12.4q1 1 2.4 0'];

function svg(tag: string, name: string, value: string, ...children: Node[]): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** `onNotice` is called at a hover, focus or touch, which a press may follow. */
export function poster(
  settings: ElementSettings,
  onNotice: () => void,
  onPress: () => void,
): HTMLElement {
  const game = gameOf(settings);
  const words = { ...(settings.messages as Messages) };
  const teaser = teaserOf(game);
  const strokes = (teaser ?? (teaserOf('arkapong') as Teaser)).strokes;
  const title = words[`${game}.title`] ?? teaser?.title ?? 'Arcade';
  return create(
    'button',
    { part: 'poster', onpointerenter: onNotice, onfocus: onNotice, onclick: onPress },
    svg('svg', 'viewBox', '0 0 40 22', ...[...strokes, ...FACE].map((d) => svg('path', 'd', d))),
    create('b', {}, title),
    create('span', {}, words.playGame ?? PLAY[languageOf(tagOf(settings.locale))] ?? 'Play'),
  );
}
