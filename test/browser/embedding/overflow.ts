/** Runs in the page. Returns each text that is cut off, or runs out of a box that should hold it. */
export function overflowingText(root) {
  const document = root.ownerDocument;

  function isOut(text, element) {
    const box = element.getBoundingClientRect();
    if (Math.max(box.left - text.left, text.right - box.right) > 1) return true;
    // A box that clips or scrolls may hold more lines than it shows, but none may spill on the next.
    const spills = getComputedStyle(element).overflowY === 'visible';
    const slack = element.localName === 'button' ? 2 : 6;
    return spills && Math.max(box.top - text.top, text.bottom - box.bottom) > slack;
  }

  function boxesAround(element) {
    if (element === root) return [root];
    const { display, position, overflowY } = getComputedStyle(element);
    if (overflowY !== 'visible') return [element];
    const own = ['contents', 'inline'].includes(display) ? [] : [element];
    return [...own, ...boxesAround(position === 'absolute' ? root : element.parentElement)];
  }

  const found = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const { parentElement: parent, data } = node;
    const isShown = parent.checkVisibility({ visibilityProperty: true });
    const isText = !parent.closest('.akp-visually-hidden, title, textarea, select');
    if (!isShown || !isText || !/\p{L}/u.test(data)) continue;
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    // What is there only for a screen reader has been clipped to a dot.
    const boxes = boxesAround(parent);
    if (boxes.some(({ offsetWidth }) => offsetWidth <= 1)) continue;
    const box = boxes.find((box) => isOut(text, box));
    if (box) found.push(`"${data}" runs out of ${box.className || box.localName}`);
  }
  return found;
}
