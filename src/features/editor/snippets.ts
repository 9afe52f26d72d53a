/** The code that puts a level on a site. The level's text is escaped. */
import { SNIPPET_HEIGHT } from '../../components/layout/arena.js';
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
  return <${component}${mode ? ` mode="${mode}"` : ''} ${prop}={${prop}} style={{ height: '${SNIPPET_HEIGHT}' }} />;
}`;
}

export const htmlSnippet = ({ game, mode, prop }: EditorFormat, text: string): string =>
  `<script type="module" src="arkapong/arkapong.js"></script>
<arkapong-game loading="lazy" style="display: block; height: ${SNIPPET_HEIGHT}" game="${game}"${mode ? ` mode="${mode}"` : ''} ${prop}="
${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}
"></arkapong-game>`;
