/**
 * Marks the game's declarations !important, so that a host page's styles cannot move its layout.
 * Left alone: custom properties, keyframes, `all`, and rules that begin with `:where(`.
 * So is `color-scheme`: a bundler rewrites light-dark() from it, and wrongly if it is important.
 */
const outrankHost = {
  postcssPlugin: 'outrank-host',
  OnceExit(root) {
    root.walkRules(/^(?!:where\().*\.akp-/s, (rule) => {
      rule.walkDecls(/^(?!--|all$|color-scheme$)/, (declaration) => {
        declaration.important = true;
      });
    });
  },
};

/** Gives short names to the variables that only the stylesheet knows. Scripts set the rest. */
const shortenVariables = {
  postcssPlugin: 'shorten-variables',
  OnceExit(root) {
    const names = [];
    const shorten = (text) =>
      text.replace(/--akp-(?!own-|columns|rows|lean)[\w-]+/g, (name) => {
        if (!names.includes(name)) names.push(name);
        return `--akp${names.indexOf(name).toString(36)}`;
      });
    root.walkDecls((declaration) => {
      declaration.prop = shorten(declaration.prop);
      declaration.value = shorten(declaration.value);
    });
  },
};

export default { plugins: [outrankHost, shortenVariables] };
