/** Measures a game in boxes of many sizes. */
import { expect } from './fixture.ts';

/** Width and height: the smallest, sidebars, phones either way up, and a desktop's. */
export const BOXES = [
  [280, 180],
  [305, 180],
  [320, 200],
  [280, 650],
  [320, 320],
  [375, 553],
  [390, 844],
  [560, 330],
  [667, 331],
  [802, 293],
  [844, 390],
  [1280, 800],
];

/** A page whose slot gives the game all of its own width and height. */
export const BOX_PAGE = {
  html: '<div id="slot"></div><div class="tall"></div>',
  css: '#slot { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); width: 800px; height: 600px }',
};

export const setBox = (site, [width, height]) =>
  site.page.evaluate(
    (size) => (Object.assign(document.getElementById('slot').style, size), window.probe.settle()),
    { width: `${width}px`, height: `${height}px` },
  );

/** The arena's width and height, as shares of the largest of its shape that the box could hold. */
export async function shareOfBox(embed, [width, height]) {
  const field = await embed.field.boundingBox();
  return 1 / Math.min(width / field.width, height / field.height);
}

/** Runs in the page. Lists each control that is cut off, covered or too small. */
function findUnreachable(embed, mustShow) {
  const root = embed.root();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = 'button, input, .akp-stick, .akp-jump, .akp-storage-warning:not(:empty)';
  const controls = [...root.querySelectorAll(all)].filter(isShown);

  function faultOf(control) {
    const scroller = control.closest('.akp-scroller');
    scroller?.scrollTo(0, 0);
    if (scroller && !new RegExp(mustShow).test(control.textContent)) {
      const [view, own] = [scroller, control].map((each) => each.getBoundingClientRect());
      scroller.scrollBy(0, own.top + own.height / 2 - view.top - view.height / 2);
    }
    const box = control.getBoundingClientRect();
    const outer = (scroller ?? root).getBoundingClientRect();
    const overhangs = ['left', 'top', 'right', 'bottom'].map(
      (side, at) => (outer[side] - box[side]) * (at < 2 ? 1 : -1),
    );
    if (Math.max(...overhangs) > 0.5) return 'is cut off';
    if (control.matches('button, input') && Math.min(box.width, box.height) < 24)
      return 'is too small';
    const isCovered = [
      [0.5, 0.5],
      [0.5, 0.1],
      [0.5, 0.9],
      [0.1, 0.5],
      [0.9, 0.5],
    ].some(([x, y]) => {
      const top = root
        .getRootNode()
        .elementFromPoint(box.x + x * box.width, box.y + y * box.height);
      return !control.contains(top);
    });
    return isCovered && 'is covered';
  }

  const info = root.querySelector(':scope > .akp-info');
  const isInfoCut =
    info &&
    isShown(info) &&
    Math.max(info.scrollWidth - info.clientWidth, info.scrollHeight - info.clientHeight) > 1;
  return [
    controls.length === 0 && 'there are no controls',
    isInfoCut && 'the score is cut off',
    ...controls.map(
      (control) =>
        faultOf(control) &&
        `${control.ariaLabel ?? (control.textContent || control.className)} ${faultOf(control)}`,
    ),
  ].filter(Boolean);
}

/** Controls whose text matches `mustShow` are in view as it is; others may be a scroll away. */
export async function expectControlsInReach(
  embed,
  box,
  mustShow = '^(New game|Play level|Start|Resume|Restart|Quit|Yes|No|Saving)',
) {
  expect.soft(await embed.evaluate(findUnreachable, mustShow), box.join(' by ')).toEqual([]);
}
