import { GAMES, type Choices } from './choices.js';

/** The settings that differ from the defaults. */
function changesIn({ game, theme, difficulty, options }: Choices): {
  attributes: string[];
  on: string[];
} {
  return {
    attributes: [
      ...(theme === 'dark' ? [] : [`theme="${theme}"`]),
      ...(difficulty === 'normal' ? [] : [`difficulty="${difficulty}"`]),
    ],
    on:
      game === 'arkapong'
        ? Object.entries(options).flatMap(([name, isOn]) => (isOn ? [name] : []))
        : [],
  };
}

export function reactSnippet(choices: Choices): string {
  const { component, entry } = GAMES[choices.game];
  const { attributes, on } = changesIn(choices);
  const options = on.map((name) => `${name}: true`).join(', ');
  const props = [component, ...attributes, ...(options ? [`defaultOptions={{ ${options} }}`] : [])];
  return `import { ${component} } from '${entry}';
import 'arkapong/style.css';

export default function App() {
  return <${props.join(' ')} />;
}`;
}

export function htmlSnippet(choices: Choices): string {
  const { attributes, on } = changesIn(choices);
  const all = [
    `game="${choices.game}"`,
    ...attributes,
    ...(on.length ? [`options="${on.join(' ')}"`] : []),
  ];
  return `<script type="module" src="arkapong/arkapong.js"></script>
<arkapong-game ${all.join(' ')}></arkapong-game>`;
}
