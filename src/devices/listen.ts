export type Cleanup = () => void;

type Events = WindowEventMap &
  HTMLElementEventMap &
  DocumentEventMap &
  Record<`webglcontext${'lost' | 'restored'}`, Event> &
  Record<'textInput', Event> &
  Record<'akp-menu', CustomEvent<string>>;

/** Adds listeners, and returns what removes them. */
export function listen(
  target: EventTarget,
  handlers: { [Type in keyof Events]?: (event: Events[Type]) => void },
  options?: AddEventListenerOptions,
): Cleanup {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, options);
  return () => {
    for (const [type, handler] of entries) target.removeEventListener(type, handler, options);
  };
}

export const combineCleanups =
  (...stops: Cleanup[]): Cleanup =>
  () =>
    stops.forEach((stop) => stop());
