import {
  useCallback,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import { createStore } from 'zustand/vanilla';
import type { KeyPress } from '../../devices/keyboard.js';
import { isPressingKey } from '../../devices/keys.js';
import { combineCleanups } from '../../devices/listen.js';
import { moveInGroup } from '../../devices/menus.js';
import { openAudioChannel } from '../../devices/sound/output.js';
import { checkChoice } from '../../game/core/check.js';
import { ARCADE, GAMES, type GameId } from '../../games.js';
import { checkConfig, type Config } from '../../store/config/config.js';
import { createEmbed, initialEmbedState, type Embed } from '../../store/session/embed.js';
import type { GameHandle } from '../../store/session/handle.js';
import type { GameDefinition } from '../games/definition.js';
import { loadGame } from '../games/load.js';
import { attachOnline, Online } from '../online/load.js';
import { attachMusic } from '../root/attachSound.js';
import { attachToPage } from '../root/attachToPage.js';
import { EmbedRoot } from '../root/EmbedRoot.js';
import { arrowOf, embedHotkey } from '../root/hotkeys.js';
import type { GameProps } from '../root/props.js';
import { useConfig } from '../root/useConfig.js';
import { loadSheet } from '../screens/loadSheet.js';
import { ARCADE_MESSAGES } from './messages.js';
import { Posters } from './Posters.js';
import { ALL_MODES } from './propsFor.js';
import { ARCADE_TUNE } from './tune.js';

const DEFAULTS = {
  keys: {},
  modes: ALL_MODES,
  messages: {
    ...ARCADE_MESSAGES,
    ...Object.fromEntries(GAMES.map(({ id, title }) => [`${id}.title`, title])),
  },
};

const PICKER_SHEETS = {
  settings: /* @__PURE__ */ loadSheet('settings'),
  yourData: /* @__PURE__ */ loadSheet('yourData'),
  about: /* @__PURE__ */ loadSheet('about'),
};

interface PickerProps {
  props: GameProps & { game?: unknown };
  handleRef: Ref<Partial<Pick<GameHandle, 'start' | 'restart' | 'focus'>>>;
  /** What to tell a player who has just come back from a game. */
  notice?: string;
  /** The game to load. */
  wanted: GameId | null;
  onLoad(game: GameDefinition, hasFocus: boolean): void;
}

function checkProps(props: PickerProps['props']): Config {
  checkChoice(
    'game',
    props.game ?? GAMES[0].id,
    GAMES.map(({ id }) => id),
  );
  return checkConfig(DEFAULTS, props);
}

function mountPicker(config: Config | Error): Embed {
  const state =
    config instanceof Error
      ? initialEmbedState(ARCADE.id, checkConfig(DEFAULTS, {}), config)
      : initialEmbedState(ARCADE.id, config, null);
  return createEmbed(
    ARCADE.id,
    createStore(() => state),
  );
}

/** The arrows move among the posters, and Enter before any has been reached takes the first. */
function pickerKey(
  { store, root }: Embed,
  { code }: KeyPress,
  start: () => void,
): (() => void) | undefined {
  const { sheet, error } = store.getState();
  const posters = root.current?.querySelector<HTMLElement>('.akp-posters');
  const arrow = arrowOf(code);
  if (sheet || error || !posters) return;
  if (arrow) return () => moveInGroup(posters, arrow);
  return isPressingKey(code) ? start : undefined;
}

/** The arcade before a game is chosen: an embed with no session. */
export function Picker({ props, handleRef, notice, wanted, onLoad }: PickerProps): ReactNode {
  const config = useConfig(() => checkProps(props));
  const [embed] = useState(() => mountPicker(config));
  const [failed, setFailed] = useState<GameId>();

  useEffect(() => {
    if (notice && embed.store.getState().notices.length === 0)
      embed.notify({ text: notice, color: 'accent' });
  }, [embed, notice]);

  const choose = useCallback(
    (game: GameId) => {
      setFailed(undefined);
      embed.site.tell(['onGameChange', { game }]);
    },
    [embed],
  );

  if (failed && failed !== wanted) setFailed(undefined);
  const loading = wanted && !failed ? wanted : undefined;
  useEffect(() => {
    if (!loading) return;
    let isCurrent = true;
    loadGame(loading).then(
      (game) => isCurrent && onLoad(game, embed.store.getState().focused),
      (cause) => {
        if (!isCurrent) return;
        embed.warn(cause, embed.store.getState().config.messages.loadFailed);
        setFailed(loading);
      },
    );
    return () => void (isCurrent = false);
  }, [loading, embed, onLoad]);

  // `start()`, or a gamepad's Start, chooses the first game, unless one is chosen already.
  const lead = useRef<GameId>(GAMES[0].id);
  useEffect(() => void (lead.current = wanted ?? GAMES[0].id));
  const start = useCallback(() => {
    if (!embed.store.getState().error) choose(lead.current);
  }, [embed, choose]);
  useImperativeHandle(handleRef, () => ({ start, restart: start, focus: embed.focus }), [
    start,
    embed,
  ]);

  const attach = useCallback(
    (root: HTMLElement) => {
      const audio = openAudioChannel();
      return combineCleanups(
        attachToPage(embed, root, {
          start,
          hotkey: (name) => embedHotkey(embed, name),
          otherKey: (press) => pickerKey(embed, press, start),
        }),
        attachMusic(embed, root, audio, () => ARCADE_TUNE),
        audio.close,
        attachOnline(embed),
      );
    },
    [embed, start],
  );

  return (
    <EmbedRoot embed={embed} props={props} config={config} attach={attach} sheets={PICKER_SHEETS}>
      <Posters loading={loading} failed={failed} onChoose={choose} />
      {!wanted && <Online part="ReturnToRoom" />}
    </EmbedRoot>
  );
}
