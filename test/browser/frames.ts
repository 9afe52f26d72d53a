/** Puts a page's animation frames in the test's hands, so no test depends on the machine's speed. */

/** Call before loading the page. */
export const holdFrames = (pageOrContext) =>
  pageOrContext.addInitScript(() => {
    const waiting = new Map();
    let lastId = 0;
    let now = 0;
    window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.heldFrames = {
      waiting,
      isLong: false,
      run(count, perSecond) {
        window.heldFrames.isLong = perSecond <= 15;
        for (let frame = 0; frame < count; frame++) {
          now += 1000 / perSecond;
          for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
        }
        window.heldFrames.isLong = false;
      },
    };
  });

export const runFrames = (page, count, perSecond = 60) =>
  page.evaluate((args) => window.heldFrames.run(...args), [count, perSecond]);

export const waitingFrames = (page) => page.evaluate(() => window.heldFrames.waiting.size);
