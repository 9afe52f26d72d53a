/** The little that the smoke test asks of a browser. */
export interface Driver {
  open(url: string): Promise<unknown>;
  /** Awaits an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  keyDown(key: string): Promise<unknown>;
  keyUp(key: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Playwright and Puppeteer agree on this much. */
export const driverOf = (browser, page): Driver => ({
  open: (url) => page.goto(url, { timeout: 0 }),
  evaluate: (expression) => page.evaluate(expression),
  keyDown: (key) => page.keyboard.down(key),
  keyUp: (key) => page.keyboard.up(key),
  close: () => browser.close(),
});
