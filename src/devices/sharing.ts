/** Ways to hand text or a picture to the player. */

/** Browsers take far more, but mail and chat cut long links short. */
export const MAX_LINK_LENGTH = 16_000;
/** Long enough for a browser to have begun the download. */
const DOWNLOAD_MS = 10_000;

export function download(view: Window, name: string, content: string | Blob): void {
  const blob = typeof content === 'string' ? new Blob([content], { type: 'text/plain' }) : content;
  const href = URL.createObjectURL(blob);
  Object.assign(view.document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Returns whether it worked. There is no clipboard over plain HTTP, or in most frames. */
export async function copyText(view: Window, text: string): Promise<boolean> {
  try {
    await view.navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
