/** The code that puts the game on another site just as it is on screen. */
import { optionsOn } from '../src/components/games/arkapong/toggles.js';
import { SNIPPET_HEIGHT } from '../src/components/layout/arena.js';
import { unlocked } from '../src/store/config/settings.js';
import type { Preferences } from '../src/store/storage/preferences.js';
import {
  DEFAULTS,
  matters,
  pageOf,
  withSettings,
  type Choices,
  type ShownChoices,
} from './choices.js';

export interface OnScreen {
  choices: Choices;
  /** What the player has chosen in the game's Settings. */
  preferences: Preferences;
  language: string;
}

/** One setting, as a prop and as an attribute. */
type Setting = [prop: string, attribute: string];

const word = (name: string, value: string): Setting => [`${name}="${value}"`, `${name}="${value}"`];

const number = (prop: string, value: number, attribute = prop): Setting => [
  `${prop}={${value}}`,
  `${attribute}="${value}"`,
];

const list = (items: readonly string[]): string =>
  `[${items.map((item) => `'${item}'`).join(', ')}]`;

const object = (fields: readonly string[]): string =>
  `{{${fields.map((field) => `\n  ${field},`).join('')}\n}}`;

const gameOnScreen = ({ game, play }: Choices): string => play ?? game;

/** What a game does with no prop. */
const USUAL = withSettings(DEFAULTS, {});

function fromChoices(choices: ShownChoices): (Setting | false)[] {
  const { only, locked, seed, level, players } = choices;
  const on = matters(choices, 'options') ? optionsOn(choices.options) : [];
  const isSet = (name: keyof Choices): boolean =>
    matters(choices, name) && choices[name] !== USUAL[name];
  return [
    ...(['mode', 'theme', 'difficulty', 'layout'] as const).map(
      (name) => isSet(name) && word(name, choices[name]),
    ),
    !only && word('modes', 'all'),
    isSet('seed') && number('seed', Number(seed)),
    isSet('level') && number('level', level),
    isSet('players') && number('defaultPlayers', players, 'players'),
    locked.length > 0 && [`locked={${list(locked)}}`, `locked="${locked.join(' ')}"`],
    on.length > 0 && [
      `defaultOptions=${object(on.map((name) => `${name}: true`))}`,
      `options="${on.join(' ')}"`,
    ],
  ];
}

/** Volumes and reduced effects are each player's own, and no prop sets them. */
function fromSettings({ choices, preferences }: OnScreen): (Setting | false)[] {
  const { muted, keys: keysByGame } = unlocked(preferences, choices.locked);
  const keys = keysByGame?.[gameOnScreen(choices)] ?? {};
  return [
    !!muted && ['muted', 'muted'],
    Object.keys(keys).length > 0 && [
      `keys=${object(Object.entries(keys).map(([action, codes]) => `${action}: ${list(codes)}`))}`,
      `keys='${JSON.stringify(keys)}'`,
    ],
  ];
}

/** Reserves the game's box, so that the page does not shift as it loads, and has the player's colours. */
function styleOf({ choices, preferences }: OnScreen): Setting {
  const { accent, wall } = unlocked(preferences, choices.locked);
  const colors = Object.entries({ accent, wall }).filter(([, color]) => color);
  const fields = colors.map(([name, color]) => `'--arkapong-${name}': '${color}'`);
  const rules = colors.map(([name, color]) => `; --arkapong-${name}: ${color}`);
  return [
    `style=${object([`height: '${SNIPPET_HEIGHT}'`, ...fields])}`,
    `style="display: block; height: ${SNIPPET_HEIGHT}${rules.join('')}"`,
  ];
}

function settingsOf(onScreen: OnScreen): Setting[] {
  const { choices, preferences, language } = onScreen;
  const locale: Setting | false = language !== 'en' && [
    'messages={messages}',
    `locale="${language}"`,
  ];
  return [
    ...fromChoices(withSettings(choices, preferences)),
    ...fromSettings(onScreen),
    locale,
  ].filter((setting) => !!setting);
}

const indent = (text: string): string => text.replace(/^/gm, '  ');

export function reactSnippet(onScreen: OnScreen): string {
  const { component, entry } = pageOf(gameOnScreen(onScreen.choices));
  const props = [...settingsOf(onScreen), styleOf(onScreen)].map(([prop]) => prop);
  const tag = `(\n${indent(`<${component}\n${indent(props.join('\n'))}\n/>`)}\n)`;
  const { language } = onScreen;
  return [
    `import { ${component} } from '${entry}';`,
    ...(language === 'en' ? [] : [`import { messages } from 'arkapong/locales/${language}';`]),
    `import 'arkapong/style.css';`,
    '',
    `export default function App() {\n${indent(`return ${tag};`)}\n}`,
  ].join('\n');
}

export function htmlSnippet(onScreen: OnScreen): string {
  const attributes = settingsOf(onScreen).map(([, attribute]) => ` ${attribute}`);
  return `<script type="module" src="arkapong/arkapong.js"></script>
<arkapong-game loading="lazy" ${styleOf(onScreen)[1]}
  game="${gameOnScreen(onScreen.choices)}"${attributes.join('')}></arkapong-game>`;
}
