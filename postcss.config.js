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

export default { plugins: [outrankHost] };
