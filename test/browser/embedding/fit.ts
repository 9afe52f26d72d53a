import { expect } from './fixture.ts';

export async function shapeOf(embed) {
  const { width, height } = await embed.field.boundingBox();
  if (!embed.site.game.fillsBox) return width / height;
  // Any shape will do, so long as the picture is not stretched to it.
  await embed.site.settle();
  return embed.canvas.evaluate(
    ({ width, height, offsetWidth, offsetHeight }) => offsetWidth / offsetHeight / (width / height),
  );
}

/** The game is inside its slot, in one piece, and all its parts are inside the game. */
export async function expectToFit(embed) {
  await embed.site.settle();
  const faults = await embed.evaluate((embed) => {
    const root = embed.root();
    const slot = (root.getRootNode().host ?? root).parentElement;
    const sticksOut = (element, from) => {
      const [a, b] = [element, from].map((each) => each.getBoundingClientRect());
      return Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) > 1;
    };
    const parts = [...root.querySelectorAll('.akp-part, .akp-field, button')].filter(
      // A screen scrolls what it has no room for.
      (part) => part.checkVisibility() && !part.matches('.akp-visually-hidden, .akp-screen *'),
    );
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      scrollWidth > clientWidth && 'the page scrolls sideways',
      sticksOut(root, slot) && 'the game sticks out',
      root.getClientRects().length !== 1 && 'the game is in pieces',
      root.querySelector('.akp-field').offsetHeight < 100 && 'the arena is too small to play in',
      ...parts.map((part) => sticksOut(part, root) && `${part.className} sticks out`),
    ].filter(Boolean);
  });
  expect(faults).toEqual([]);
}

/** The canvas has a pixel for each of the screen's, up to its cap. */
export const expectSharp = (embed) =>
  expect
    .poll(() =>
      embed.canvas.evaluate((canvas) => {
        const shown = canvas.getBoundingClientRect().width * devicePixelRatio;
        return canvas.width / Math.min(shown, 3840);
      }),
    )
    .toBeGreaterThan(0.99);
