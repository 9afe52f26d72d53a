/** The content of `Leaderboard`: a heading and the rows, or in their place a replay. */
import { createContext, useContext, useEffect, useState, type ReactNode } from 'react';
import type { DefinedGame } from '../../components/definition.js';
import { Button } from '../../components/ui/Button.js';
import { Icon, ICONS } from '../../components/ui/Icon.js';
import { onDemand } from '../../components/ui/onDemand.js';
import { Heading } from '../../components/ui/Screen.js';
import { GAMES } from '../../games.js';
import { createApi } from '../../online/api.js';
import type { BoardRulesReply } from '../../online/contestProtocol.js';
import type { Period } from '../../online/protocol.js';
import type { Config, ConfigProps } from '../../store/config/config.js';
import { isInContest } from '../../store/config/restrictions.js';
import { useShell } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { SlotProps } from '../../store/shell/plugin.js';
import type { Shell } from '../../store/shell/shell.js';
import { outboxFor, Standings } from '../leaderboards/index.js';
import { Credentials } from './credentials.js';
import { useMomentText } from './hooks.js';
import { contestStorageFor } from './storage.js';
import { useLiveBoard, type BoardSource } from './useLiveBoard.js';

type Watched = SlotProps['watchButton'];

const LazyReplay = onDemand(async () => (await import('./ReplayPane.js')).ReplayPane);

/** Undefined for a game whose replays cannot be played here. */
const OnWatch = createContext<((watched: Watched) => void) | undefined>(undefined);

function WatchButton(watched: Watched): ReactNode {
  const onWatch = useContext(OnWatch);
  const { label } = watched;
  return (
    onWatch && (
      <Button
        className="akp-watch"
        aria-label={label}
        title={label}
        onClick={() => onWatch(watched)}
      >
        <Icon path={ICONS.play} />
      </Button>
    )
  );
}

function sourceOf({ host }: Shell, config: Config): BoardSource {
  const { server, board, storageKey } = config;
  const storage = contestStorageFor(storageKey, server, board);
  const secret = (): string | undefined =>
    isInContest(config)
      ? storage.read().secret
      : outboxFor(storageKey, server).account.read().player;
  return { board, storage, api: createApi(server), credentials: new Credentials(host, secret) };
}

function Header({ rules }: { rules: BoardRulesReply | undefined }): ReactNode {
  const { title, closes } = rules?.contest ?? {};
  const momentText = useMomentText();
  const t = useTranslate();
  const hasEnded = !!closes && (rules?.now ?? 0) >= closes;
  return (
    <div className="akp-leaderboard-header">
      <Heading>{title ?? t('leaderboard')}</Heading>
      {closes && (
        <span className="akp-soft akp-minor">
          {t(hasEnded ? 'contest.endedOn' : 'contest.until', { time: momentText(closes) })}
        </span>
      )}
    </div>
  );
}

interface LiveBoardProps {
  config: Config;
  period?: Period;
  limit?: number;
  games: readonly DefinedGame[] | undefined;
  messages: ConfigProps<string>['messages'];
}

export function LiveBoard({ config, period, limit, games, messages }: LiveBoardProps): ReactNode {
  const shell = useShell();
  const [source] = useState(() => sourceOf(shell, config));
  const { view, rules } = useLiveBoard(source, { period, limit });
  const [watched, setWatched] = useState<Watched>();
  useEffect(
    () => shell.plug({ feature: 'contests', slots: { watchButton: WatchButton } }),
    [shell],
  );

  const own = games?.find(({ id }) => id === rules?.game);
  const game = own ?? GAMES.find(({ id }) => id === rules?.game)?.id;

  function close(): void {
    shell.focus();
    setWatched(undefined);
  }

  if (watched && game)
    return <LazyReplay {...watched} game={game} messages={messages} onClose={close} />;
  return (
    <OnWatch.Provider value={game && setWatched}>
      <Header rules={rules} />
      <Standings api={source.api} view={view} token={rules && source.credentials.bearer} />
    </OnWatch.Provider>
  );
}
