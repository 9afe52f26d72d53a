/** Drags a finger from a point by `[dx, dy]`, and lifts it after `whileDown`. */
export async function drag(page, { x, y }, [dx, dy], whileDown = async () => {}) {
  const cdp = await page.context().newCDPSession(page);
  for (let step = 0; step <= 5; step++) {
    await cdp.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints: [{ x: x + (dx * step) / 5, y: y + (dy * step) / 5 }],
    });
  }
  await whileDown();
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await cdp.detach();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
