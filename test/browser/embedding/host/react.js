/** Mounts a game's component. `widget.js` does the same for the element. */
import { createElement as h, createRef, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import * as components from 'virtual:games';

const CALLBACKS = [
  'onScoreChange',
  'onStatusChange',
  'onModeChange',
  'onOptionsChange',
  'onGameOver',
  'onEvent',
  'onSettingsChange',
  'onGameChange',
  'onRoomChange',
  'onError',
];

window.mountGame = (slot, { component }, props, hear) => {
  const ref = createRef();
  function tree() {
    // New functions on every render, as most sites write them.
    const callbacks = CALLBACKS.map((name) => [name, (detail) => hear(name, detail)]);
    const slots = Object.entries(props.slots ?? {}).map(([name, __html]) => [
      name,
      h('div', { dangerouslySetInnerHTML: { __html } }),
    ]);
    const all = {
      ...props,
      ...Object.fromEntries(callbacks),
      slots: Object.fromEntries(slots),
      ref,
    };
    return h(StrictMode, null, h(components[component], all));
  }

  const isFromServer = !!slot.querySelector('[data-game]');
  const root = isFromServer ? hydrateRoot(slot, tree()) : createRoot(slot);
  if (!isFromServer) flushSync(() => root.render(tree()));

  return {
    handle: () => ref.current,
    root: () => slot.querySelector('[data-game]'),
    update(changes) {
      props = { ...props, ...changes };
      flushSync(() => root.render(tree()));
    },
    unmount: () => root.unmount(),
  };
};

/** The editor is a component only. */
window.mountEditor = async (slot, props) => {
  const { LevelEditor } = await import('arkapong/editor');
  createRoot(slot).render(h(StrictMode, null, h(LevelEditor, props)));
};
