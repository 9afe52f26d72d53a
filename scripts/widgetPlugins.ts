/** What the widget's build does so that a page fetches little, and in few rounds. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';

/** Changes with anything that the build is made from. */
export function hashOfSource(): string {
  const files = ['src', 'scripts']
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const hash = createHash('sha256');
  for (const file of [
    ...files.sort(),
    'package-lock.json',
    'vite.config.ts',
    'vite.widget.config.ts',
  ])
    hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 6);
}

/** A chunk, and then all that it imports, directly or not. */
function withImports(file: string, chunks: Record<string, { imports: string[] }>): string[] {
  const files = new Set([file]);
  for (const each of files) chunks[each]?.imports.forEach((other) => files.add(other));
  return [...files];
}

/**
 * Has each `import()` of the entry ask for all that its chunk imports. A browser would otherwise
 * learn of those only a round later. They stay `import()` calls, which a site's bundler can follow.
 */
export const importInParallel: Plugin = {
  name: 'import-in-parallel',
  renderChunk(code, { isEntry, fileName }, _, { chunks }) {
    if (!isEntry) return;
    const source = new MagicString(code);
    /** The embed is fetched with every game, so no other call need repeat its imports. */
    const embed = Object.values(chunks).find(({ moduleIds, facadeModuleId }) =>
      [facadeModuleId, ...moduleIds].some((id) => id?.endsWith('widget/embed.ts')),
    );
    const common = new Set([fileName, ...withImports(embed?.fileName ?? '', chunks)]);
    for (const { 0: call, 1: file = '', index } of code.matchAll(/import\("\.\/([^"]+)"\)/g)) {
      const others = withImports(file, chunks)
        .slice(1)
        .filter((other) => (common.has(file) ? other !== fileName : !common.has(other)));
      if (others.length === 0) continue;
      const calls = [call, ...others.map((other) => `import("./${other}")`)];
      source.overwrite(index, index + call.length, `Promise.all([${calls}]).then((all) => all[0])`);
    }
    return { code: source.toString(), map: source.generateMap() };
  },
};

/** The entry is held to 4 kB, so it does not name its source map. The map lies beside it all the same. */
export const bareEntry: Plugin = {
  name: 'bare-entry',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk' && file.isEntry) file.code = file.code.replace(/\n\/\/# .*$/, '');
    }
  },
};

const STYLES = '\0styles:';

/**
 * Shares out the stylesheets that style.css imports. Each comes with the modules that its entry in
 * `owners` matches, or else with `fallback`.
 */
export function splitStyles(owners: Record<string, RegExp>, fallback: RegExp): Plugin {
  const paths = readFileSync('src/style.css', 'utf8').match(/(?<=@import ')[^']+/g) ?? [];
  const ownerOf = (path: string): RegExp => owners[path.replace(/.*\//, '')] ?? fallback;
  return {
    name: 'split-styles',
    resolveId: (id) => (id.startsWith(STYLES) ? { id, moduleSideEffects: true } : undefined),
    load(id) {
      if (!id.startsWith(STYLES)) return;
      const path = id.slice(STYLES.length, -'.js'.length);
      return `import css from ${JSON.stringify(`${resolve('src', path)}?inline`)};
        import { addStyles } from ${JSON.stringify(resolve('src/widget/styles.ts'))};
        addStyles(${paths.indexOf(path)}, css);`;
    },
    transform(code, id) {
      const own = /\.tsx?$/.test(id) ? paths.filter((path) => ownerOf(path).test(id)) : [];
      const imports = own.map((path) => `\nimport ${JSON.stringify(`${STYLES}${path}.js`)};`);
      // Added at the end, they leave the source map true.
      return own.length > 0 ? { code: code + imports.join(''), map: null } : undefined;
    },
  };
}
