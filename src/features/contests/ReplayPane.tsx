import { useEffect, useState, type ReactNode } from 'react';
import type { DefinedGame, GameDefinition } from '../../components/definition.js';
import { loadGame } from '../../components/games/load.js';
import { GameRoot } from '../../components/root/GameRoot.js';
import { withFeatures } from '../../components/root/withFeatures.js';
import { Button } from '../../components/ui/Button.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import type { GameId } from '../../games.js';
import type { ConfigProps } from '../../store/config/config.js';
import { ExplainedError } from '../../store/errors.js';
import { useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { isCovered } from '../../store/session/state.js';
import type { SlotProps } from '../../store/shell/plugin.js';
import { replays } from '../replays/index.js';

type ReplayPaneProps = SlotProps['watchButton'] & {
  game: GameId | DefinedGame;
  messages: ConfigProps<string>['messages'];
  onClose(): void;
};

/** The game under a replay is not offered: closing the replay leads back to the table. */
function CloseWithReplay({ onClose }: Pick<ReplayPaneProps, 'onClose'>): null {
  const { store } = useGameShell();
  useEffect(
    () =>
      store.subscribe((now, before) => {
        if (isCovered(before) && !isCovered(now) && !isCovered(store.getState())) onClose();
      }),
    [store, onClose],
  );
  return null;
}

/** Fetches a row's replay and its game, and plays it. */
export function ReplayPane({ label, source, game, messages, onClose }: ReplayPaneProps): ReactNode {
  const [loaded, setLoaded] = useState<[GameDefinition, string] | { failure: string }>();
  const theme = useShellState((state) => state.settings.theme);
  const t = useTranslate();

  useEffect(() => {
    Promise.all([
      typeof game === 'string' ? loadGame(game) : withFeatures(game as GameDefinition, [replays]),
      typeof source === 'string' ? source : source(),
    ]).then(setLoaded, (error: unknown) =>
      setLoaded({ failure: error instanceof ExplainedError ? error.advice : 'online.down' }),
    );
  }, [game, source]);

  return (
    <>
      <div className="akp-leaderboard-header">
        <Button onClick={onClose}>{t('back')}</Button>
        <span className="akp-soft akp-minor">{label}</span>
      </div>
      {Array.isArray(loaded) ? (
        <div className="akp-slot akp-nested-game">
          <GameRoot
            game={loaded[0]}
            handleRef={null}
            props={{
              ...{ replay: loaded[1], theme, messages, storageKey: null },
              ...{ autoStart: false, autoFocus: true, layout: 'compact' },
              locked: ['seed'],
              hide: ['replay', 'options', 'restart', 'quit'],
            }}
          >
            <CloseWithReplay onClose={onClose} />
          </GameRoot>
        </div>
      ) : (
        <div role="status">{t(loaded?.failure ?? 'online.loading')}</div>
      )}
    </>
  );
}
