import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import { listen } from '../../devices/listen.js';
import { windowOf } from '../../devices/page.js';
import { checkChoice } from '../../game/core/check.js';
import { hashOf } from '../../game/core/random.js';
import { CLASSIC } from '../../game/core/rules.js';
import { checkConfig, type Config, type ConfigProps } from '../../store/config/config.js';
import { SHEET_MESSAGES } from '../../store/config/sheetMessages.js';
import { createTranslator } from '../../store/config/translate.js';
import type { GameCallbacks } from '../../store/session/callbacks.js';
import { createEmbed, initialEmbedState, type Embed } from '../../store/session/embed.js';
import { withWayBack } from '../arcade/withWayBack.js';
import type { GameDefinition } from '../games/definition.js';
import { loadGame } from '../games/load.js';
import { Notices } from '../parts/Notices.js';
import { EmbedRoot } from '../root/EmbedRoot.js';
import type { GameProps } from '../root/props.js';
import { useConfig } from '../root/useConfig.js';
import { Button } from '../ui/Button.js';
import { partAttributes, type PartProps } from '../ui/partAttributes.js';
import { attachEditor } from './attachEditor.js';
import { createDraft, type Draft } from './draft.js';
import type { Pen } from './edits.js';
import { FORMATS } from './format.js';
import { hasLevel, readLink } from './link.js';
import { EDITOR_MESSAGES } from './messages.js';
import { ScrollIntoView, Trial } from './Trial.js';
import { Workbench } from './Workbench.js';

export interface LevelEditorProps
  extends
    Pick<ConfigProps<string>, 'theme' | 'muted' | 'storageKey' | 'messages'>,
    Pick<GameCallbacks, 'onError'>,
    PartProps {
  /** Whose levels it edits. If left out, the visitor chooses. */
  game?: 'maze-chase' | 'arkapong';
  /** A link that Copy the link made, or its `#` part, to open. Any other text is ignored. */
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

function mountEditor(config: Config | Error): Embed {
  const [good, error] =
    config instanceof Error ? [checkConfig(DEFAULTS, {}), config] : [config, null];
  return createEmbed(
    ID,
    createStore(() => initialEmbedState(ID, good, error)),
  );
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
  const [embed] = useState(() => mountEditor(config));
  const [drafts] = useState(() => FORMATS.map(createDraft));
  const [chosen, choose] = useState('maze-chase');
  const [pageIndex, turnTo] = useState(0);
  const [pen, setPen] = useState<Pen>({ character: '', mirrors: false, fills: false });
  const [isLinkBad, setLinkBad] = useState(false);
  /** The game that the level is being tried in. Null once the visitor has come back from one. */
  const [trial, setTrial] = useState<GameDefinition | null>();

  const wanted = String(props.game ?? chosen)
    .trim()
    .toLowerCase();
  const draft = drafts.find(({ format }) => format.game === wanted) ?? (drafts[0] as Draft);
  const good = config instanceof Error ? embed.store.getState().config : config;
  const t = createTranslator(good.messages);

  function play(): void {
    const problems = draft.format.check(draft.store.getState().text);
    if (problems.some(({ severity }) => severity === 'error')) return;
    loadGame(draft.format.game).then(
      (game) => setTrial(withWayBack(game)),
      (cause) => embed.warn(cause, t('loadFailed')),
    );
  }

  const latest = useRef({ draft, props, play });
  useEffect(() => void (latest.current = { draft, props, play }));

  const storageKey = config instanceof Error ? null : config.storageKey;
  useEffect(() => {
    drafts.forEach((each) => each.load(storageKey));
    const savedAt = ({ store }: Draft): number => store.getState().savedAt;
    const newest = drafts.reduce((best, each) => (savedAt(each) > savedAt(best) ? each : best));
    if (savedAt(newest) > 0) choose(newest.format.game);
  }, [drafts, storageKey]);

  useEffect(() => {
    const linked = hasLevel(link) ? readLink(link) : undefined;
    const target = drafts.find(({ format }) => format.game === linked?.game);
    setLinkBad(hasLevel(link) && !target);
    if (!linked || !target) return;
    target.openLinked(linked.text, hashOf(linked.text));
    choose(linked.game);
  }, [drafts, link]);

  useEffect(
    () =>
      draft.store.subscribe(({ text }, before) => {
        if (text === before.text) return;
        setLinkBad(false);
        latest.current.props.onChange?.({ game: draft.format.game, text });
      }),
    [draft],
  );

  const attach = useCallback(
    (root: HTMLElement) => attachEditor(embed, root, () => latest.current),
    [embed],
  );

  // The browser's own question, the only one that can be asked as a page closes.
  useEffect(() => {
    function beforeunload(event: BeforeUnloadEvent): void {
      const { storageKey, onChange } = latest.current.props;
      const isKeptByHost = storageKey === null && !!onChange;
      if (!isKeptByHost && drafts.some((each) => each.hasUnsavedWork())) event.preventDefault();
    }
    const root = embed.root.current;
    return root ? listen(windowOf(root), { beforeunload }) : undefined;
  }, [embed, drafts]);

  if (trial) {
    const { prop, mode, pagesOf, newPage } = draft.format;
    const { text } = draft.store.getState();
    const level = newPage ? Math.min(pageIndex + 1, pagesOf(text).length) : undefined;
    const own = { [prop]: text, level, mode };
    const shared: GameProps<string> = {
      theme: embed.store.getState().settings.theme,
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
    <EmbedRoot
      embed={embed}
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
    </EmbedRoot>
  );
}
