/**
 * WebGL painted in software would take minutes, so its last step is left out unless the page sets
 * `paintsWebgl`, and always in long held frames, which are there to pass the time. Runs in the page.
 */
export function spareWebgl() {
  const { prototype } = WebGL2RenderingContext;
  const draws = ['drawArrays', 'drawElements'].flatMap((name) => [name, `${name}Instanced`]);
  for (const name of ['clear', ...draws]) {
    const paint = prototype[name];
    prototype[name] = function (...args) {
      if (window.paintsWebgl && !window.heldFrames.isLong) paint.apply(this, args);
    };
  }
}
