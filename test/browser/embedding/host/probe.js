/** Runs before a host page's scripts: counts what a game holds on to, and waits for it to settle. */
(() => {
  const timers = new Map();
  const callbacks = new Map();
  const listeners = [];
  const observers = new Set();
  const { setTimeout, setInterval, clearTimeout, IntersectionObserver } = window;

  window.setTimeout = (callback, ms = 0, ...args) => {
    const id = setTimeout(() => (window.clearTimeout(id), callback(...args)), ms);
    timers.set(id, ms);
    callbacks.set(id, callback);
    return id;
  };
  window.setInterval = (...args) => {
    const id = setInterval(...args);
    timers.set(id, Infinity);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => (
    timers.delete(id),
    callbacks.delete(id),
    clearTimeout(id)
  );

  // Listeners on the game's own elements go when those do; these targets outlive it.
  const outlives = (target) =>
    [window, document, document.documentElement, document.body].includes(target) ||
    target instanceof MediaQueryList;
  for (const method of ['addEventListener', 'removeEventListener']) {
    const original = EventTarget.prototype[method];
    EventTarget.prototype[method] = function (type, listener, options) {
      const entry = [this ?? window, type, listener];
      const index = listeners.findIndex((other) => other.every((part, at) => part === entry[at]));
      if (index >= 0) listeners.splice(index, 1);
      if (method === 'addEventListener' && outlives(entry[0])) listeners.push(entry);
      return original.call(entry[0], type, listener, options);
    };
  }

  for (const name of ['IntersectionObserver', 'ResizeObserver', 'MutationObserver']) {
    window[name] = class extends window[name] {
      observe(...args) {
        observers.add(this);
        super.observe(...args);
      }
      disconnect() {
        observers.delete(this);
        super.disconnect();
      }
    };
  }

  const nextTask = () => new Promise((resolve) => setTimeout(resolve));

  /** A new observer hears in the same round as all others, after the browser's next real frame. */
  const nextLayout = () =>
    new Promise((resolve) => {
      const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
      observer.observe(document.documentElement);
    }).then(nextTask);

  // With frames held, Preact runs its effects from a short timer.
  const owesEffects = () => [...timers.values()].some((ms) => ms <= 100);

  window.embeds = [];
  window.probe = {
    nextTask,
    nextLayout,
    async settle() {
      for (let round = 0; round < 20; round++) {
        await nextLayout();
        if (!owesEffects()) return;
        // Timers fire in order, so this one outlasts those that are owed.
        const longest = Math.max(...[...timers.values()].filter((ms) => ms <= 100));
        await new Promise((resolve) => setTimeout(resolve, longest));
      }
    },
    /** Fires the timers that would fire within a second, and spares a test the wait. */
    skipSecond() {
      for (const [id, callback] of [...callbacks]) {
        if (timers.get(id) > 1000) continue;
        window.clearTimeout(id);
        callback();
      }
    },
    busy: () => ({ frames: window.heldFrames.waiting.size, timers: timers.size }),
    held: () => ({ listeners: listeners.map(([, type]) => type), observers: observers.size }),
    /** A canvas's pixels. Of a WebGL one, ask in the task that drew it. */
    pixels(canvas, width = canvas.width, height = canvas.height) {
      const copy = new OffscreenCanvas(width, height).getContext('2d', {
        willReadFrequently: true,
      });
      copy.imageSmoothingQuality = 'medium';
      copy.fillRect(0, 0, width, height);
      copy.drawImage(canvas, 0, 0, width, height);
      return copy.getImageData(0, 0, width, height).data;
    },
    fingerprint: (canvas) =>
      new Uint32Array(window.probe.pixels(canvas).buffer).reduce((sum, n) => (sum * 31 + n) | 0, 0),
  };
})();
