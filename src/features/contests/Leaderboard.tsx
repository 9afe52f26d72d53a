import { useMemo, useState, type ReactNode } from 'react';
import type { DefinedGame } from '../../components/definition.js';
import { createShellFor } from '../../components/root/createShellFor.js';
import { DocumentRoot } from '../../components/root/DocumentRoot.js';
import { useConfig } from '../../components/root/useConfig.js';
import { partAttributes, type PartProps } from '../../components/ui/partAttributes.js';
import { checkChoice, checkWholeNumber, refuse } from '../../game/core/check.js';
import { CLASSIC } from '../../game/core/rules.js';
import { MAX_PAGE_LENGTH, PERIODS } from '../../online/protocol.js';
import { checkConfig, type Config, type ConfigProps } from '../../store/config/config.js';
import type { GameCallbacks } from '../../store/session/callbacks.js';
import { ALL_CONTEST_MESSAGES } from './allMessages.js';
import { LiveBoard } from './LiveBoard.js';

export interface LeaderboardProps
  extends
    Pick<ConfigProps<string>, 'token' | 'theme' | 'storageKey' | 'messages'>,
    Pick<GameCallbacks, 'onError'>,
    PartProps {
  /** The address of an `arkapong-server`. */
  server: string;
  /** A contest's id, or that of any other board, such as `arkapong.survival.normal`. */
  board: string;
  /** `all` if left out, or `day` on a daily board. */
  period?: 'day' | 'week' | 'all';
  /** The rows that it shows at first, 1 to 100. 10 if left out. */
  limit?: number;
  /** Your own games, so that their replays can be watched. */
  games?: readonly DefinedGame[];
}

const ID = 'leaderboard';
const DEFAULTS = { keys: {}, modes: [CLASSIC], messages: ALL_CONTEST_MESSAGES };

/** Throws an error that names a bad prop. */
function queryOf({ period, limit }: LeaderboardProps): Pick<LeaderboardProps, 'period' | 'limit'> {
  return {
    period: period && checkChoice('period', period, PERIODS),
    limit: checkWholeNumber('limit', limit ?? 10, 1, MAX_PAGE_LENGTH),
  };
}

function checkProps(props: LeaderboardProps): Config {
  const { server, board, token, theme, storageKey, messages } = props;
  const config = checkConfig(DEFAULTS, { server, board, token, theme, storageKey, messages });
  if (!config.board) refuse('board', board, 'the id of a contest or of another board');
  queryOf(props);
  return config;
}

/**
 * Shows any board of a server, and keeps it current. It loads no game until a replay is watched.
 *
 * @example
 * <Leaderboard server="/scores" board="cup" token={token} />
 */
export function Leaderboard(props: LeaderboardProps): ReactNode {
  const config = useConfig(() => checkProps(props));
  const [shell] = useState(() => createShellFor(ID, DEFAULTS, config));
  const key = useMemo(
    () =>
      !(config instanceof Error) &&
      JSON.stringify([config.server, config.board, config.storageKey]),
    [config],
  );

  return (
    <DocumentRoot shell={shell} props={props} config={config}>
      <div {...partAttributes('leaderboard')}>
        {key && (
          <LiveBoard
            key={key}
            {...queryOf(props)}
            config={config as Config}
            games={props.games}
            messages={props.messages}
          />
        )}
      </div>
    </DocumentRoot>
  );
}
