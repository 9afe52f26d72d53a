/**
 * Marks the game's declarations !important, so that a host page's styles cannot move its layout.
 * Left alone: custom properties, keyframes, `all`, and rules that begin with `:where(`.
 */
const outrankHost = {
  postcssPlugin: 'outrank-host',
  OnceExit(root) {
    root.walkRules(/^(?!:where\().*\.akp-/s, (rule) => {
      rule.walkDecls(/^(?!--|all$)/, (declaration) => {
        declaration.important = true;
      });
    });
  },
};

export default { plugins: [outrankHost] };
