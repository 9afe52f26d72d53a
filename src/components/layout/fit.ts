/**
 * Arranges the default layout to suit its box. It tries each arrangement on the real DOM, so the
 * panels' sizes are known to layout.css alone. No trial is ever painted.
 */
import { windowOf } from '../../devices/page.js';
import type { PageState } from '../../store/shell/state.js';
import type { GameLayout } from '../../store/types.js';
import { largestArena, scaleToFit, SNIPPET_HEIGHT, type ArenaShape, type Size } from './arena.js';

/** Each value of the `layout` prop has its arrangements, from the fullest to the thinnest. */
export const ARRANGEMENTS = {
  auto: ['stack', 'sides', 'strip', 'rail'],
  compact: ['strip', 'rail'],
  bare: ['bare'],
} as const satisfies Record<GameLayout, readonly string[]>;

/** The first arrangement wins in which the arena is this share of the largest that the box holds. */
const ENOUGH = 0.853;
const CRAMPED_BELOW_PIXELS = 320;
/** A phone on its side, or a small frame. The window's height is then the box's. */
const LOW_WINDOW = '(height < 500px)';

interface FitOptions {
  layout: GameLayout;
  shape: ArenaShape;
  cells: Size;
}

const sizeOf = (element: Element): Size => ({
  width: element.clientWidth,
  height: element.clientHeight,
});

/**
 * The height that the root should go on asking for while its parts move about, as a CSS length.
 * Undefined if the page lets it have whatever height it likes.
 */
function heightToHold(root: HTMLElement, arena: Element, cells: Size): string | undefined {
  const wanted = parseFloat(getComputedStyle(arena.querySelector('.akp-sizer') as Element).height);
  const panels = root.clientHeight - arena.clientHeight;
  const isSet = Math.abs(arena.clientHeight - wanted) > 1;
  if (isSet) return `${panels + wanted}px`;
  if (!windowOf(root).matchMedia(LOW_WINDOW).matches) return;
  const atFullWidth = (root.clientWidth * cells.height) / cells.width;
  return `min(100svh, ${panels + Math.max(wanted, atFullWidth)}px)`;
}

/** Sets the root's attributes for layout.css. Returns nothing while the game is not displayed. */
export function fitToBox(
  root: HTMLElement,
  { layout, shape, cells }: FitOptions,
): Pick<PageState, 'isTurned' | 'isCramped'> | undefined {
  const arena = root.querySelector<HTMLElement>(':scope > .akp-arena');
  if (!arena || !root.clientWidth) return;
  const measurePanels = (): number => root.clientHeight - arena.offsetHeight;
  // The root asks for the same height in every arrangement, so moving parts cannot resize it.
  // This is no CSS variable, whose every change would restyle the whole game.
  const hold = (height: string, panels: number): void =>
    arena.style.setProperty('height', `calc(${height} - ${panels}px)`, 'important');
  const arrange = (arrangement: string, height?: string): boolean => {
    root.dataset.akpLayout = arrangement;
    if (height) hold(height, measurePanels());
    return root.toggleAttribute('data-akp-cramped', arena.clientHeight < CRAMPED_BELOW_PIXELS);
  };

  root.removeAttribute('data-akp-fitted');
  arena.style.removeProperty('height');
  let isCramped = arrange(ARRANGEMENTS[layout][0]);
  let isTurned = false;
  const height = heightToHold(root, arena, cells) ?? (shape === 'upright' && SNIPPET_HEIGHT);
  if (height) {
    hold(height, measurePanels());
    root.setAttribute('data-akp-fitted', shape);
    const largest = largestArena(shape, cells, sizeOf(root));
    ({ isTurned } = largest);
    for (const arrangement of ARRANGEMENTS[layout]) {
      isCramped = arrange(arrangement, height);
      if (scaleToFit(largest, sizeOf(arena)) >= ENOUGH) break;
    }
  }
  root.toggleAttribute('data-akp-turned', isTurned);
  return { isTurned, isCramped };
}

/** Undoes `fitToBox`, for a layout of the site's own. */
export function clearFit(root: HTMLElement): void {
  for (const name of ['fitted', 'cramped', 'turned']) root.removeAttribute(`data-akp-${name}`);
}
