import {
  useCallback,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import type { KeyPress } from '../../devices/keyboard.js';
import { isPressingKey } from '../../devices/keys.js';
import { combineCleanups } from '../../devices/listen.js';
import { arrowOf, moveInGroup } from '../../devices/menus.js';
import { openAudioChannel } from '../../devices/sound/output.js';
import { checkChoice } from '../../game/core/check.js';
import { ARCADE } from '../../games.js';
import { checkConfig, type Config, type ConfigDefaults } from '../../store/config/config.js';
import { messagesOf, withRequired } from '../../store/features/feature.js';
import { installFeatures } from '../../store/features/install.js';
import type { GameHandle } from '../../store/session/handle.js';
import { createEmptyShell, type Shell } from '../../store/shell/shell.js';
import type { GameDefinition } from '../definition.js';
import { PRESET } from '../games/preset.js';
import { attachMusic } from '../root/attachSound.js';
import { attachToPage } from '../root/attachToPage.js';
import { shellHotkey } from '../root/hotkeys.js';
import type { SharedProps } from '../root/props.js';
import { ShellRoot } from '../root/ShellRoot.js';
import { useConfig } from '../root/useConfig.js';
import { wakingOnUse } from '../root/waking.js';
import { loadSheet } from '../screens/loadSheet.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { allModes, type Lineup } from './lineup.js';
import { ARCADE_MESSAGES } from './messages.js';
import { Posters } from './Posters.js';
import { ARCADE_TUNE } from './tune.js';

/** The picker has no game, but its Settings show and erase what the features store. */
const FEATURES = withRequired(PRESET);

const defaultsOf = (lineup: Lineup): ConfigDefaults => ({
  keys: {},
  modes: allModes(lineup),
  messages: {
    ...messagesOf(FEATURES),
    ...ARCADE_MESSAGES,
    ...Object.fromEntries(lineup.map(({ id, title }) => [`${id}.title`, title])),
  },
});

const PICKER_SHEETS = {
  settings: /* @__PURE__ */ loadSheet('settings'),
  yourData: /* @__PURE__ */ loadSheet('yourData'),
  about: /* @__PURE__ */ loadSheet('about'),
};

interface PickerProps {
  lineup: Lineup;
  /** What is wrong with the `games` prop. */
  problem?: Error;
  props: SharedProps & { game?: unknown };
  handleRef: Ref<Partial<Pick<GameHandle, 'start' | 'restart' | 'focus'>>>;
  /** What to tell a player who has just come back from a game. */
  notice?: string;
  /** The game to load. */
  wanted: string | null;
  onLoad(game: GameDefinition, hasFocus: boolean): void;
}

function checkProps({ props, lineup, problem }: PickerProps): Config {
  if (problem) throw problem;
  checkChoice(
    'game',
    props.game ?? lineup[0].id,
    lineup.map(({ id }) => id),
  );
  return checkConfig(defaultsOf(lineup), props);
}

function mountPicker(lineup: Lineup, config: Config | Error): Shell {
  const shell =
    config instanceof Error
      ? createEmptyShell(ARCADE.id, checkConfig(defaultsOf(lineup), {}), config)
      : createEmptyShell(ARCADE.id, config);
  installFeatures(shell, FEATURES);
  return shell;
}

/** The arrows move among the posters, and Enter before any has been reached takes the first. */
function pickerKey(
  { store, root }: Shell,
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

/** The arcade before a game is chosen: a shell with no game. */
export function Picker(pickerProps: PickerProps): ReactNode {
  const { props, lineup, handleRef, notice, wanted, onLoad } = pickerProps;
  const config = useConfig(() => checkProps(pickerProps));
  const [shell] = useState(() => mountPicker(lineup, config));
  const [failed, setFailed] = useState<string>();

  useEffect(() => {
    if (notice && shell.store.getState().notices.length === 0)
      shell.notify({ text: notice, color: 'accent' });
  }, [shell, notice]);

  const choose = useCallback(
    (game: string) => {
      setFailed(undefined);
      shell.host.emit(['onGameChange', { game }]);
    },
    [shell],
  );

  if (failed && failed !== wanted) setFailed(undefined);
  const loading = wanted && !failed ? wanted : undefined;
  useEffect(() => {
    const entry = lineup.find(({ id }) => id === loading);
    if (!entry) return;
    let isCurrent = true;
    const load = (): unknown =>
      entry.load().then(
        (game) => isCurrent && onLoad(game, shell.store.getState().focused),
        (cause) => {
          if (!isCurrent) return;
          shell.warn(cause, shell.store.getState().config.messages.loadFailed);
          setFailed(loading);
        },
      );
    return combineCleanups(
      shell.sleep.whenAwake(() => void load()),
      () => void (isCurrent = false),
    );
  }, [lineup, loading, shell, onLoad]);

  // `start()`, or a gamepad's Start, chooses the first game, unless one is chosen already.
  const lead = useRef<string>(lineup[0].id);
  useEffect(() => void (lead.current = wanted ?? lineup[0].id));
  const start = useCallback(() => {
    if (!shell.store.getState().error) choose(lead.current);
  }, [shell, choose]);
  useImperativeHandle(
    handleRef,
    () => wakingOnUse(shell, { start, restart: start, focus: shell.focus }),
    [start, shell],
  );

  const attach = useCallback(
    (root: HTMLElement) => {
      const audio = openAudioChannel();
      return combineCleanups(
        attachToPage(shell, root, {
          start,
          hotkey: (name) => shellHotkey(shell, name),
          otherKey: (press) => pickerKey(shell, press, start),
        }),
        attachMusic(shell, root, audio, () => ARCADE_TUNE),
        audio.close,
      );
    },
    [shell, start],
  );

  return (
    <ShellRoot shell={shell} props={props} config={config} attach={attach} sheets={PICKER_SHEETS}>
      <Posters lineup={lineup} loading={loading} failed={failed} onChoose={choose} />
      {!wanted && <FeatureSlot name="picker" />}
    </ShellRoot>
  );
}
