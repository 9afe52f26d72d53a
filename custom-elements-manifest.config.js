import { readFileSync } from 'node:fs';

const kebabCase = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** What the manifest says of a member of an interface. */
const describe = (member) => ({
  name: member.name.getText(),
  description: member.jsDoc?.at(-1).comment,
});

const typeOf = (node) => ({ text: node.type.getText().replace(/\s+/g, ' ') });

/** The class makes its members in loops, which the analyzer cannot follow. They are read from its types. */
function membersFromTypes() {
  const interfaces = {};
  /** The tags that are not games, which are known only by their types. */
  const parts = [];
  let ts;

  function fieldsAndMethods(all) {
    const members = all.filter((member) => member.jsDoc);
    const settings = members.filter((it) => ts.isPropertySignature(it) || ts.isSetAccessor(it));
    const fields = settings.map((member) => ({
      kind: 'field',
      ...describe(member),
      type: typeOf(member.parameters?.[0] ?? member),
      attribute: member.jsDoc.at(-1).tags ? undefined : kebabCase(member.name.getText()),
    }));
    const methods = members.filter(ts.isMethodSignature).map((member) => ({
      kind: 'method',
      ...describe(member),
      parameters: member.parameters.map((it) => ({ name: it.name.getText(), type: typeOf(it) })),
      return: { type: typeOf(member) },
    }));
    return [...fields, ...methods];
  }

  function declare(element, all, events) {
    const members = fieldsAndMethods(all);
    const theme = readFileSync('src/components/styles/themes.css', 'utf8');
    return {
      ...element,
      members,
      attributes: members
        .filter(({ attribute }) => attribute)
        .map(({ attribute, name, description, type }) => ({
          name: attribute,
          fieldName: name,
          description,
          type,
        })),
      events: events.map((event) => ({
        ...describe(event),
        type: typeOf(event),
      })),
      cssProperties: [...new Set(theme.match(/--arkapong-[\w-]+/g))].map((name) => ({ name })),
      superclass: { name: 'HTMLElement', package: 'global:' },
    };
  }

  return {
    name: 'members-from-types',
    analyzePhase({ ts: compiler, node }) {
      ts = compiler;
      if (!ts.isInterfaceDeclaration(node)) return;
      const [name, { comment: description, tags } = {}] = [node.name.getText(), node.jsDoc?.at(-1)];
      interfaces[name] = [...node.members];
      if (tags)
        parts.push({
          kind: 'class',
          customElement: true,
          name,
          description,
          tagName: tags[0].comment,
        });
    },
    packageLinkPhase({ customElementsManifest: manifest }) {
      const element = manifest.modules.flatMap((it) => it.declarations).find((it) => it.tagName);
      const path = 'dist/widget/arkapong.js';
      const declarations = [
        declare(element, interfaces.ArkapongGameElement, interfaces.ArkapongGameEventMap),
        ...parts.map((part) =>
          declare(part, [...interfaces[part.name], ...interfaces.PartElement], []),
        ),
      ];
      const exports = declarations.map(({ name, tagName }) => ({
        kind: 'custom-element-definition',
        name: tagName,
        declaration: { name, module: path },
      }));
      manifest.modules = [{ kind: 'javascript-module', path, declarations, exports }];
    },
  };
}

export default {
  globs: ['src/widget/{element,types,partTypes}.ts'],
  outdir: 'dist',
  packagejson: false,
  plugins: [membersFromTypes()],
};
