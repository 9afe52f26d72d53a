/** The English text that every game needs, made from a site's definition. */
import type { Messages } from '../../store/config/translate.js';
import { buttonsAmong } from './buttonControls.js';
import type { GameSpec } from './spec.js';

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function controlLines({ id, actions }: GameSpec['rules']): Messages {
  const buttons = buttonsAmong(actions);
  const directions = ['up', 'left', 'down', 'right'].filter((way) => actions.includes(way));
  const line = (steering: string, presses: string[]): string =>
    [...(directions.length > 0 ? [`${steering} to steer`] : []), ...presses].join(' · ');
  const padNames = ['A', 'X', 'Y', 'LB', 'RB', 'LT', 'RT'].slice(0, buttons.length);
  return {
    [`${id}.keys`]: line(
      directions.map((way) => `{${way}}`).join(' '),
      buttons.map((action) => `{${action}} to ${action}`),
    ),
    [`${id}.touch`]: line(
      'Swipe',
      buttons.length > 1
        ? [`Tap ${buttons.map(capitalised).join(', ')}`]
        : buttons.map((action) => `Tap to ${action}`),
    ),
    [`${id}.gamepad`]: line(
      'Stick or cross',
      padNames.map((name, index) => `${name} to ${buttons[index]}`),
    ),
  };
}

export function messagesOfSpec({ rules, title, help, modes = {}, messages }: GameSpec): Messages {
  const { id, actions } = rules;
  return {
    ...Object.fromEntries(buttonsAmong(actions).map((action) => [action, capitalised(action)])),
    ...Object.fromEntries(
      Object.entries(modes).flatMap(([name, mode]) => [
        [`mode.${name}`, mode.title],
        [`${id}.mode.${name}`, mode.help],
      ]),
    ),
    ...controlLines(rules),
    [`${id}.title`]: title,
    [`${id}.arena`]: title,
    [`${id}.tagline`]: help,
    [`${id}.goal`]: help,
    [`${id}.mode.classic`]: help,
    [`${id}.mode.daily`]: 'The same game for everyone, new each day.',
    [`${id}.level`]: 'Level',
    [`${id}.victory`]: 'You win!',
    ...messages,
  };
}
