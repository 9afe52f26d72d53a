/** The code that puts a level on a site. The level's text is escaped. */
import { GAMES } from '../../games.js';
import type { EditorFormat } from './format.js';

export function reactSnippet({ game, mode, prop }: EditorFormat, text: string): string {
  const { component, entry } = GAMES.find(({ id }) => id === game) ?? GAMES[0];
  return `import { ${component} } from '${entry}';
import 'arkapong/style.css';

const ${prop} = \`
${text.replace(/[\\`$]/g, '\\$&')}
\`;

export default function App() {
  return <${component}${mode ? ` mode="${mode}"` : ''} ${prop}={${prop}} />;
}`;
}

export const htmlSnippet = ({ game, mode, prop }: EditorFormat, text: string): string =>
  `<script type="module" src="arkapong/arkapong.js"></script>
<arkapong-game game="${game}"${mode ? ` mode="${mode}"` : ''} ${prop}="
${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}
"></arkapong-game>`;
