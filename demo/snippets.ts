import { optionsOn } from '../src/components/games/arkapong/toggles.js';
import { pageOf, type Choices } from './choices.js';

/** Each setting that differs from its default, as a prop and as an attribute. */
function settingsOf(choices: Choices): { prop: string; attribute: string }[] {
  const { game, theme, difficulty, options, level, players } = choices;
  const on = optionsOn(options);
  const word = (text: string): { prop: string; attribute: string } => ({
    prop: text,
    attribute: text,
  });
  return [
    word('modes="all"'),
    theme !== 'dark' && word(`theme="${theme}"`),
    difficulty !== 'normal' && word(`difficulty="${difficulty}"`),
    game === 'arkapong' &&
      on.length > 0 && {
        prop: `defaultOptions={{${on.map((name) => `\n        ${name}: true,`).join('')}\n      }}`,
        attribute: `options="${on.join(' ')}"`,
      },
    level > 1 && { prop: `level={${level}}`, attribute: `level="${level}"` },
    players > 1 && { prop: `defaultPlayers={${players}}`, attribute: `players="${players}"` },
  ].filter((setting) => setting !== false);
}

export function reactSnippet(choices: Choices): string {
  const { component, entry } = pageOf(choices.game);
  const props = settingsOf(choices).map(({ prop }) => prop);
  const tag = props.join().includes('\n')
    ? `(\n    ${[`<${component}`, ...props].join('\n      ')}\n    />\n  )`
    : [`<${component}`, ...props, '/>'].join(' ');
  return `import { ${component} } from '${entry}';
import 'arkapong/style.css';

export default function App() {
  return ${tag};
}`;
}

export function htmlSnippet(choices: Choices): string {
  const attributes = settingsOf(choices).map(({ attribute }) => ` ${attribute}`);
  return `<script type="module" src="arkapong/arkapong.js"></script>
<arkapong-game game="${choices.game}"${attributes.join('')}></arkapong-game>`;
}
