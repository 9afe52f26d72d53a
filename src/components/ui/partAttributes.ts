import type { CSSProperties } from 'react';

/** For placing a part in a layout of your own. Colours and type come from the CSS variables. */
export interface PartProps {
  className?: string;
  /** It may set the theme's variables too. */
  style?: CSSProperties | (CSSProperties & Record<`--arkapong-${string}`, string>);
}

/** Those that a page can style in the custom element, through `::part`. */
const NAMED_PARTS = ['info', 'arena', 'options', 'toolbar', 'screen', 'picker', 'error'];

/** The attributes of a part's outermost element. */
export const partAttributes = (
  name: string,
  { className, style }: PartProps = {},
): PartProps & { part?: string } => ({
  className: `akp-part akp-${name} ${className ?? ''}`.trim(),
  style,
  part: NAMED_PARTS.includes(name) ? name : undefined,
});
