/** Defines the widget's elements from their source. */
import css from '../../src/style.css?inline';
import { addStyles } from '../../src/widget/styles.js';

export async function defineWidget(): Promise<void> {
  // In the widget's own build, each chunk does this for its part of the stylesheet.
  addStyles(0, css);
  await import('../../src/widget/arkapong.js');
}
