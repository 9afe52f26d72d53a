/** Mounts a game's element. `react.js` does the same for the component. */

const CALLBACKS = {
  scorechange: 'onScoreChange',
  statuschange: 'onStatusChange',
  modechange: 'onModeChange',
  optionschange: 'onOptionsChange',
  gameover: 'onGameOver',
  gameevent: 'onEvent',
  settingschange: 'onSettingsChange',
  gamechange: 'onGameChange',
  roomchange: 'onRoomChange',
  gameerror: 'onError',
};

/** The element's `players` stands for the component's `defaultPlayers`. */
const renamed = (props) =>
  Object.fromEntries(
    Object.entries(props).map(([name, value]) => [
      name.replace('defaultPlayers', 'players'),
      value,
    ]),
  );

window.loadWidget = (query = '') => import(`/dist/widget/arkapong.js${query}`).then(() => {});

window.mountGame = async (slot, { id }, { defaultOptions, slots = {}, ...props }, hear) => {
  await window.loadWidget();
  const element = Object.assign(
    document.createElement('arkapong-game'),
    { game: id },
    renamed(props),
  );
  if (defaultOptions) element.options = defaultOptions;
  for (const [name, innerHTML] of Object.entries(slots)) {
    const slot = name.replace('gameOver', 'game-over');
    element.append(Object.assign(document.createElement('div'), { slot, innerHTML }));
  }
  for (const [type, name] of Object.entries(CALLBACKS)) {
    element.addEventListener(type, ({ detail }) => hear(name, detail));
  }
  slot.append(element);

  return {
    handle: () => element,
    root: () => element.shadowRoot.querySelector('[data-game]'),
    update: (changes) => void Object.assign(element, renamed(changes)),
    unmount: () => element.remove(),
  };
};
