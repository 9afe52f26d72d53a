import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { withWayBack } from '../../components/arcade/withWayBack.js';
import type { GameDefinition } from '../../components/definition.js';
import { loadGame } from '../../components/games/load.js';
import { Notices } from '../../components/parts/Notices.js';
import { createShellFor } from '../../components/root/createShellFor.js';
import { ShellRoot } from '../../components/root/ShellRoot.js';
import { useConfig } from '../../components/root/useConfig.js';
import { partAttributes, type PartProps } from '../../components/ui/partAttributes.js';
import { listen } from '../../devices/listen.js';
import { windowOf } from '../../devices/page.js';
import { checkChoice, checkChoices, checkText } from '../../game/core/check.js';
import { IMPORT_MESSAGES } from '../../game/core/import/notes.js';
import { CLASSIC } from '../../game/core/rules.js';
import { checkConfig, type Config, type ConfigProps } from '../../store/config/config.js';
import { SHARING_MESSAGES } from '../../store/config/sharingMessages.js';
import { SHEET_MESSAGES } from '../../store/config/sheetMessages.js';
import { createTranslator } from '../../store/config/translate.js';
import { resultOrError } from '../../store/errors.js';
import type { GameCallbacks } from '../../store/session/callbacks.js';
import { attachEditor } from './attachEditor.js';
import { Desk } from './Desk.js';
import type { Pen } from './edits.js';
import { formatFor, FORMATS, type Level } from './format.js';
import { EDITOR_MESSAGES } from './messages.js';
import { ScrollIntoView, Trial } from './Trial.js';
import { createEditorMemory, useDrafts, type Drafts, type EditorMemory } from './useDrafts.js';
import { useValue, type EditorChange } from './useValue.js';

export interface LevelEditorProps
  extends
    Pick<ConfigProps<string>, 'theme' | 'muted' | 'storageKey' | 'messages'>,
    Pick<GameCallbacks, 'onError'>,
    PartProps {
  /** Whose levels it edits. If left out, the visitor chooses. */
  game?: 'maze-chase' | 'arkapong';
  /** The text, controlled: an edit only calls `onChange`, until this changes. Nothing is stored. */
  value?: string;
  /** A level link to open, or its `#` part. Any other text is ignored. */
  link?: string;
  /** The address of a page that opens such links. With it, the editor offers one. */
  shareUrl?: string;
  /** `snippets` leaves out the buttons that copy code for a site. */
  hide?: readonly 'snippets'[];
  /** Called with each new text, a stored drawing's too, whether or not it can be played. */
  onChange?(detail: EditorChange): void;
}

interface EditorProps {
  props: LevelEditorProps;
  memory?: EditorMemory;
  /** Opens as a new drawing. */
  copy?: Level;
  /** More buttons for the top row. `levelNow` gives the level on show, if it can be played. */
  renderActions?(levelNow: () => Level | undefined): ReactNode;
}

const ID = 'editor';
const NO_SHEETS = {};
const FIRST_PEN: Pen = { character: '', tool: 'paint', mirrors: false, extras: {} };
const DEFAULTS = {
  keys: {},
  modes: [CLASSIC],
  messages: Object.assign(
    {},
    SHEET_MESSAGES,
    SHARING_MESSAGES,
    IMPORT_MESSAGES,
    EDITOR_MESSAGES,
    ...FORMATS.map(({ messages }) => messages),
  ),
};

const hiddenBy = ({ hide }: LevelEditorProps): string[] =>
  checkChoices('hide', hide ?? [], ['snippets']);

function checkProps(props: LevelEditorProps): Config {
  const { game, value, theme, muted, storageKey, messages, shareUrl } = props;
  if (game !== undefined)
    checkChoice(
      'game',
      game,
      FORMATS.map((format) => format.game),
    );
  checkText('value', value ?? '');
  hiddenBy(props);
  return checkConfig(DEFAULTS, { theme, muted, storageKey, messages, shareUrl });
}

/** Without a `game`, a `value` is of whichever game its first text suits. */
function useGameOf({ game, value }: LevelEditorProps): string | undefined {
  const guess = useRef<string>(undefined);
  if (game !== undefined || typeof value !== 'string') return game;
  return (guess.current ??=
    (value.trim() && (resultOrError(() => formatFor(value)) as { game?: string }).game) ||
    'maze-chase');
}

function levelOf({ draft: { format, store } }: Drafts, pageIndex: number): Level | undefined {
  const { text: all, name } = store.getState();
  const text =
    format.set?.change(all, (levels) =>
      levels.slice(Math.min(pageIndex, levels.length - 1)).slice(0, 1),
    ) ?? all;
  const canPlay = format.check(text).every(({ severity }) => severity !== 'error');
  return canPlay
    ? { game: format.game, text, name: format.set?.settingsOf(text, 0).title ?? name }
    : undefined;
}

export function Editor({ props, memory: given, copy, renderActions }: EditorProps): ReactNode {
  const { link, muted, messages, className, style, onError } = props;
  const config = useConfig(() => checkProps(props));
  const [shell] = useState(() => createShellFor(ID, DEFAULTS, config));
  const value = typeof props.value === 'string' ? props.value : undefined;
  const storageKey = config instanceof Error || value !== undefined ? null : config.storageKey;
  const game = useGameOf(props);
  const [memory] = useState(given ?? createEditorMemory);
  const drafts = useDrafts(memory, game, storageKey, link, copy);
  const { draft, drafts: all } = drafts;
  const [pageIndex, turnTo] = useState(memory.pageIndex ?? 0);
  const [pen, setPen] = useState(FIRST_PEN);
  /** The game in which the level is being tested. Undefined at first, and null after a test. */
  const [trial, setTrial] = useState<GameDefinition | null>();
  useValue(draft, value, props.onChange);
  useEffect(() => void Object.assign(memory, { pageIndex }), [memory, pageIndex]);

  const t = createTranslator(
    (config instanceof Error ? shell.store.getState().config : config).messages,
  );

  function play(): void {
    const problems = draft.format.check(draft.store.getState().text);
    if (problems.some(({ severity }) => severity === 'error')) return;
    loadGame(draft.format.game).then(
      (loaded) => setTrial(withWayBack(loaded)),
      (cause) => shell.warn(cause, t('loadFailed')),
    );
  }

  const latest = useRef({ draft, props, play });
  useEffect(() => void (latest.current = { draft, props, play }));
  const attach = useCallback(
    (root: HTMLElement) => attachEditor(shell, root, () => latest.current),
    [shell],
  );

  // Warn of unsaved work. Only the browser's own prompt can be shown as a page closes.
  useEffect(() => {
    function beforeunload(event: BeforeUnloadEvent): void {
      const { storageKey, onChange, value } = latest.current.props;
      const isKeptByHost = value !== undefined || (storageKey === null && !!onChange);
      if (!isKeptByHost && all.some((each) => each.hasUnsavedWork())) event.preventDefault();
    }
    const root = shell.root.current;
    return root ? listen(windowOf(root), { beforeunload }) : undefined;
  }, [shell, all]);

  if (trial) {
    const { prop, mode, set, pagesOf } = draft.format;
    const { text } = draft.store.getState();
    const own = { [prop]: text, mode, level: set && Math.min(pageIndex + 1, pagesOf(text).length) };
    const words = { ...messages, 'arcade.back': t('editor.back') };
    const shared = {
      theme: shell.store.getState().settings.theme,
      messages: words,
      muted,
      className,
      style,
      onError,
    };
    return <Trial game={trial} props={{ ...shared, ...own }} onLeave={() => setTrial(null)} />;
  }

  return (
    <ShellRoot
      shell={shell}
      props={{ className, style, onError, autoFocus: trial === null || !!renderActions }}
      config={config}
      attach={attach}
      sheets={NO_SHEETS}
      extras={(trial === null || !!renderActions) && <ScrollIntoView />}
    >
      <div {...partAttributes('editor akp-scroller')}>
        <Desk
          {...{ drafts, pageIndex, pen }}
          isFixed={!!game}
          hasList={value === undefined}
          hasSnippets={config instanceof Error || hiddenBy(props).length === 0}
          onTurnTo={turnTo}
          onPenChange={setPen}
          onPlay={play}
        >
          {renderActions?.(() => levelOf(drafts, pageIndex))}
        </Desk>
        <Notices />
      </div>
    </ShellRoot>
  );
}
