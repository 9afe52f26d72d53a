/** The games' styles. The build has each chunk add those that only it needs. */
import hostStyles from './host.css?inline';

/** By their place in style.css, which decides between rules of equal weight. */
const parts: string[] = [];
const sheets = new Set<CSSStyleSheet>();

const fill = (sheet: CSSStyleSheet): void => sheet.replaceSync(parts.join('') + hostStyles);

export function addStyles(place: number, css: string): void {
  parts[place] = css;
  sheets.forEach(fill);
}

/** Gives a shadow root the styles, and any that come later. Returns what takes them away. */
export function adoptStyles(shadow: ShadowRoot): () => void {
  const sheet = new (shadow.ownerDocument.defaultView ?? window).CSSStyleSheet();
  fill(sheet);
  sheets.add(sheet);
  shadow.adoptedStyleSheets.push(sheet);
  return () => {
    sheets.delete(sheet);
    shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}
