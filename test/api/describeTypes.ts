import ts from 'typescript';

const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;

/** Each entry's exports, and then every type of ours that they mention, member by member. */
export function describeTypes(entries: Record<string, string>): string[] {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(Object.values(entries), options);
  const checker = program.getTypeChecker();
  const isOurs = (symbol?: ts.Symbol) =>
    symbol?.declarations?.some((it) => !it.getSourceFile().fileName.includes('node_modules'));

  const named = new Map<string, ts.Symbol>();
  for (const file of program.getSourceFiles()) {
    const module = checker.getSymbolAtLocation(file);
    // The games' private states reuse public names, and no public type mentions them.
    if (!isOurs(module)) continue;
    const isPrivate = /\/(world|grid|gamepad)\.ts$/.test(file.fileName);
    for (const symbol of checker.getExportsOfModule(module)) {
      if (isPrivate && !symbol.name.endsWith('Event')) continue;
      if (symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias))
        named.set(symbol.name, symbol);
    }
  }

  const mentioned = new Set<string>();
  function noting(text: string) {
    for (const word of text.match(/\b[A-Z]\w+/g) ?? []) if (named.has(word)) mentioned.add(word);
    return text;
  }
  const print = (type: ts.Type, flags = ts.TypeFormatFlags.NoTruncation) =>
    noting(checker.typeToString(type, undefined, flags));

  /** Without its `@internal` overloads, which the published declarations leave out. */
  function printValue(type: ts.Type) {
    const all = type.getCallSignatures();
    const kept = all.filter((each) => !each.getJsDocTags().some(({ name }) => name === 'internal'));
    if (kept.length === all.length) return print(type);
    const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.WriteArrowStyleSignature;
    return noting(kept.map((each) => checker.signatureToString(each, undefined, flags)).join());
  }

  const lines = Object.entries(entries).flatMap(([entry, file]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map((alias) => {
        const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
        if (symbol.flags & ts.SymbolFlags.Value) {
          return `export ${entry} ${alias.name}: ${printValue(checker.getTypeOfSymbol(symbol))}`;
        }
        mentioned.add(symbol.name);
        return `export ${entry} type ${alias.name}`;
      }),
  );

  // A set's loop also visits what is added while it runs.
  for (const name of mentioned) {
    if (
      named
        .get(name)
        .getJsDocTags()
        .some((tag) => tag.name === 'opaque')
    )
      continue;
    const type = checker.getDeclaredTypeOfSymbol(named.get(name));
    if (type.isUnion()) lines.push(`type ${name} = ${print(type, FORMAT)}`);
    for (const member of type.isUnion() ? [] : type.getProperties().filter(isOurs)) {
      const mark = member.flags & ts.SymbolFlags.Optional ? '?' : '';
      const memberType = checker.getTypeOfSymbol(member);
      // Message names have lines of their own.
      const text = member.name === 'messages' ? '{ [name]: string }' : print(memberType);
      lines.push(`type ${name}.${member.name}${mark}: ${text.replace(/ \| undefined$/, '')}`);
    }
  }
  return lines;
}
