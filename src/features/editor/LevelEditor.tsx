import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import { withWayBack } from '../../components/arcade/withWayBack.js';
import type { GameDefinition } from '../../components/definition.js';
import { loadGame } from '../../components/games/load.js';
import { Notices } from '../../components/parts/Notices.js';
import type { SharedProps } from '../../components/root/props.js';
import { ShellRoot } from '../../components/root/ShellRoot.js';
import { useConfig } from '../../components/root/useConfig.js';
import { Button } from '../../components/ui/Button.js';
import { partAttributes, type PartProps } from '../../components/ui/partAttributes.js';
import { listen } from '../../devices/listen.js';
import { windowOf } from '../../devices/page.js';
import { checkChoice } from '../../game/core/check.js';
import { CLASSIC } from '../../game/core/rules.js';
import { checkConfig, type Config, type ConfigProps } from '../../store/config/config.js';
import { SHARING_MESSAGES } from '../../store/config/sharingMessages.js';
import { SHEET_MESSAGES } from '../../store/config/sheetMessages.js';
import { createTranslator } from '../../store/config/translate.js';
import type { GameCallbacks } from '../../store/session/callbacks.js';
import { createShell, initialShellState, type Shell } from '../../store/shell/shell.js';
import { attachEditor } from './attachEditor.js';
import type { Draft } from './draft.js';
import type { Pen } from './edits.js';
import { FORMATS } from './format.js';
import { EDITOR_MESSAGES } from './messages.js';
import { ScrollIntoView, Trial } from './Trial.js';
import { useDrafts } from './useDrafts.js';
import { Workbench } from './Workbench.js';

export interface LevelEditorProps
  extends
    Pick<ConfigProps<string>, 'theme' | 'muted' | 'storageKey' | 'messages'>,
    Pick<GameCallbacks, 'onError'>,
    PartProps {
  /** Whose levels it edits. If left out, the visitor chooses. */
  game?: 'maze-chase' | 'arkapong';
  /** A level link to open, or its `#` part. Any other text is ignored. */
  link?: string;
  /** The address of a page that opens such links. With it, the editor offers one. */
  shareUrl?: string;
  /** Called with each change of the text, whether or not it can be played. */
  onChange?(detail: { game: string; text: string }): void;
}

const ID = 'editor';
const NO_SHEETS = {};
const DEFAULTS = {
  keys: {},
  modes: [CLASSIC],
  messages: Object.assign(
    {},
    SHEET_MESSAGES,
    SHARING_MESSAGES,
    EDITOR_MESSAGES,
    ...FORMATS.map(({ messages }) => messages),
  ),
};

function checkProps({
  game,
  theme,
  muted,
  storageKey,
  messages,
  shareUrl,
}: LevelEditorProps): Config {
  if (game !== undefined)
    checkChoice(
      'game',
      game,
      FORMATS.map((format) => format.game),
    );
  return checkConfig(DEFAULTS, { theme, muted, storageKey, messages, shareUrl });
}

function mountEditor(config: Config | Error): Shell {
  const [good, error] =
    config instanceof Error ? [checkConfig(DEFAULTS, {}), config] : [config, null];
  return createShell(
    ID,
    createStore(() => initialShellState(ID, good, error)),
  );
}

/** The props that make a game play the draft, from the page that is being edited. */
function levelProps({ format, store }: Draft, pageIndex: number): object {
  const { prop, mode, pagesOf, newPage } = format;
  const { text } = store.getState();
  const level = newPage ? Math.min(pageIndex + 1, pagesOf(text).length) : undefined;
  return { [prop]: text, level, mode };
}

/**
 * Draws mazes for Maze Chase and levels for Arkapong's campaign, and plays them.
 *
 * @example
 * <LevelEditor link={location.hash} shareUrl="/editor" onChange={({ text }) => save(text)} />
 */
export function LevelEditor(props: LevelEditorProps): ReactNode {
  const { link, muted, messages, className, style, onError } = props;
  const config = useConfig(() => checkProps(props));
  const [shell] = useState(() => mountEditor(config));
  const storageKey = config instanceof Error ? null : config.storageKey;
  const { drafts, draft, wanted, choose, isLinkBad } = useDrafts(props.game, storageKey, link);
  const [pageIndex, turnTo] = useState(0);
  const [pen, setPen] = useState<Pen>({ character: '', mirrors: false, fills: false });
  /** The game in which the level is being tested. Undefined at first, and null after a test. */
  const [trial, setTrial] = useState<GameDefinition | null>();

  const good = config instanceof Error ? shell.store.getState().config : config;
  const t = createTranslator(good.messages);

  function play(): void {
    const problems = draft.format.check(draft.store.getState().text);
    if (problems.some(({ severity }) => severity === 'error')) return;
    loadGame(draft.format.game).then(
      (game) => setTrial(withWayBack(game)),
      (cause) => shell.warn(cause, t('loadFailed')),
    );
  }

  const latest = useRef({ draft, props, play });
  useEffect(() => void (latest.current = { draft, props, play }));

  useEffect(
    () =>
      draft.store.subscribe(({ text }, before) => {
        if (text !== before.text)
          latest.current.props.onChange?.({ game: draft.format.game, text });
      }),
    [draft],
  );

  const attach = useCallback(
    (root: HTMLElement) => attachEditor(shell, root, () => latest.current),
    [shell],
  );

  // Warn of unsaved work. Only the browser's own prompt can be shown as a page closes.
  useEffect(() => {
    function beforeunload(event: BeforeUnloadEvent): void {
      const { storageKey, onChange } = latest.current.props;
      const isKeptByHost = storageKey === null && !!onChange;
      if (!isKeptByHost && drafts.some((each) => each.hasUnsavedWork())) event.preventDefault();
    }
    const root = shell.root.current;
    return root ? listen(windowOf(root), { beforeunload }) : undefined;
  }, [shell, drafts]);

  if (trial) {
    const own = levelProps(draft, pageIndex);
    const shared: SharedProps<string> = {
      theme: shell.store.getState().settings.theme,
      messages: { ...messages, 'arcade.back': t('editor.back') },
      muted,
      className,
      style,
      onError,
    };
    return <Trial game={trial} props={{ ...shared, ...own }} onLeave={() => setTrial(null)} />;
  }

  function turnToGame(game: string): void {
    choose(game);
    setPen({ ...pen, character: '' });
  }

  return (
    <ShellRoot
      shell={shell}
      props={{ className, style, onError, autoFocus: trial === null }}
      config={config}
      attach={attach}
      sheets={NO_SHEETS}
      extras={trial === null && <ScrollIntoView />}
    >
      <div {...partAttributes('editor akp-scroller')}>
        <Workbench
          draft={draft}
          pageIndex={pageIndex}
          onTurnTo={turnTo}
          pen={pen}
          onPenChange={setPen}
          onPlay={play}
          notes={isLinkBad ? [t('editor.badLink')] : []}
        >
          {!props.game &&
            FORMATS.map(({ game }) => (
              <Button key={game} aria-pressed={game === wanted} onClick={() => turnToGame(game)}>
                {t(`editor.${game}`)}
              </Button>
            ))}
        </Workbench>
        <Notices />
      </div>
    </ShellRoot>
  );
}
