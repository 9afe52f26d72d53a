export type Stop = () => void;

type Events = WindowEventMap &
  HTMLElementEventMap &
  DocumentEventMap &
  Record<`webglcontext${'lost' | 'restored'}`, Event>;

/** Adds listeners, and returns what removes them. */
export function listen(
  target: EventTarget,
  handlers: { [Type in keyof Events]?: (event: Events[Type]) => void },
): Stop {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler);
  return () => {
    for (const [type, handler] of entries) target.removeEventListener(type, handler);
  };
}

export const stopAll =
  (...stops: Stop[]): Stop =>
  () =>
    stops.forEach((stop) => stop());
