import type { CSSProperties } from 'react';

/** For placing a part in a layout of your own. Colours and type come from the CSS variables. */
export interface PartProps {
  className?: string;
  style?: CSSProperties;
}

/** The attributes of a part's outermost element. */
export const partAttributes = (name: string, { className, style }: PartProps = {}): PartProps => ({
  className: `akp-part akp-${name} ${className ?? ''}`.trim(),
  style,
});
