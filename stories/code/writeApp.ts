/** Writes a tree of elements as a module that a site can paste. */
import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';

/** A longer text gets a constant of its own. */
const LONGEST_INLINE_TEXT = 70;

const HANDLERS: Record<string, string> = {
  onChange: '({ game, text }) => console.log(game, text)',
  onError: '({ error }) => console.error(error.message)',
  onEvent: '({ tick, event }) => console.log(tick, event.type)',
  onGameChange: '({ game }) => console.log(game)',
  onGameOver: '({ score, won, replay }) => console.log(score, won, replay)',
  onModeChange: '({ mode }) => console.log(mode)',
  onOptionsChange: '({ options }) => console.log(options)',
  onReplayChange: '({ replay, setup }) => console.log(replay, setup)',
  onRoomChange: '({ room, players }) => console.log(room, players)',
  onScoreChange: '({ score }) => console.log(score)',
  onSettingsChange: '({ settings }) => console.log(settings)',
  onStatusChange: '({ status }) => console.log(status)',
};

/** What the JSX needs above it. */
interface Preamble {
  readonly components: Set<string>;
  readonly imports: Set<string>;
  readonly constants: string[];
}

/** A value that the module imports under this name. */
export class Imported {
  constructor(
    readonly name: string,
    readonly entry: string,
  ) {}
}

const templateOf = (text: string): string => `\`${text.replace(/[\\`$]/g, '\\$&')}\``;

function writeValue(value: unknown, preamble: Preamble): string {
  if (isValidElement(value)) return writeElement(value, preamble);
  if (value instanceof Imported) {
    preamble.imports.add(`import { ${value.name} } from '${value.entry}';`);
    return value.name;
  }
  if (Array.isArray(value)) return `[${value.map((item) => writeValue(item, preamble)).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(
    ([name, field]) => `${JSON.stringify(name)}: ${writeValue(field, preamble)}`,
  );
  return `{${fields.join()}}`;
}

function writeProp(name: string, value: unknown, preamble: Preamble): string {
  if (value === true) return name;
  if (typeof value === 'function') return `${name}={${HANDLERS[name]}}`;
  if (typeof value !== 'string') return `${name}={${writeValue(value, preamble)}}`;
  if (value.length <= LONGEST_INLINE_TEXT && !/["&\n]/.test(value)) return `${name}="${value}"`;
  preamble.constants.push(`const ${name} = ${templateOf(value)};`);
  return `${name}={${name}}`;
}

function writeChild(child: ReactNode, preamble: Preamble): string {
  if (isValidElement(child)) return writeElement(child, preamble);
  const text = String(child);
  return /[{}<>&\n]/.test(text) ? `{${templateOf(text)}}` : text;
}

function writeElement({ type, props }: ReactElement, preamble: Preamble): string {
  const tag = typeof type === 'string' ? type : '';
  if (/^[A-Z]/.test(tag)) preamble.components.add(tag);
  const { children, ...attributes } = props as { children?: ReactNode };
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => writeProp(name, value, preamble));
  const opening = [tag, ...written].join(' ');
  const inside = Children.toArray(children).map((child) => writeChild(child, preamble));
  return inside.length > 0 ? `<${opening}>${inside.join('')}</${tag}>` : `<${opening} />`;
}

/** In `tree`, a type that is a capitalised string names an export of `entry`. */
export function writeApp(entry: string, tree: ReactElement): string {
  const preamble: Preamble = { components: new Set(), imports: new Set(), constants: [] };
  const jsx = writeElement(tree, preamble);
  const imports = [
    ...preamble.imports,
    `import { ${[...preamble.components].sort().join()} } from '${entry}';`,
    "import 'arkapong/style.css';",
  ];
  const app = `export default function App() { return ${jsx}; }`;
  return [imports.join('\n'), ...preamble.constants, app].join('\n\n');
}
