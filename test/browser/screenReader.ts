/** A virtual screen reader in the page. It cannot see into a shadow root. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(import.meta.resolve('@guidepup/virtual-screen-reader/browser.js'));

export async function startReader(page) {
  const url = new URL('/screen-reader.js', page.url()).href;
  await page.route(url, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: readFileSync(SOURCE) }),
  );
  await page.evaluate(async (url) => {
    window.screenReader = await import(url);
    await window.screenReader.virtual.start({ container: document.body });
  }, url);

  return {
    /** What it has said by itself since the last call, at a move of the focus or from a live region. */
    heard: () =>
      page.evaluate(async () => {
        const { virtual } = window.screenReader;
        const phrases = [...(await virtual.spokenPhraseLog())];
        await virtual.clearSpokenPhraseLog();
        return phrases;
      }),

    /** What it says as its cursor goes through an element. */
    walk: (locator) =>
      locator.evaluate(async (container) => {
        const reader = new window.screenReader.Virtual();
        await reader.start({ container });
        const first = reader.activeNode;
        const phrases = [await reader.lastSpokenPhrase()];
        for (;;) {
          await reader.next();
          const phrase = await reader.lastSpokenPhrase();
          if (reader.activeNode === first && phrase === phrases[0]) break;
          phrases.push(phrase);
        }
        await reader.stop();
        return phrases;
      }),
  };
}
