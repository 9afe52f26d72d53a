import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { DAILY } from '../../game/core/rules.js';
import { boardOf, boardsOfMode, modeOf } from './boards.js';
import { PERIODS, type Board, type Period } from '../../online/protocol.js';
import type { Config } from '../../store/config/config.js';
import type { Translate } from '../../store/config/translate.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { Button } from '../../components/ui/Button.js';
import { Choice } from '../../components/ui/fields.js';
import { Icon } from '../../components/ui/Icon.js';
import { BoardTable, Waiting } from './BoardTable.js';
import { useHasBeen, withClient, type BoardPartProps } from './hooks.js';
import { PublicName } from './PublicName.js';
import { SendQuestion, useIsAsking } from './ScoreNews.js';
import { useBoardChoice } from './useBoardChoice.js';

const ARROWS = { previous: 'M15 5l-7 7 7 7', next: 'M9 5l7 7-7 7' };

/** Whether the site's modes and locks let a player compete on this board. */
const isOffered = (board: Board, { modes, locked, difficulty }: Config): boolean =>
  modes.includes(modeOf(board)) &&
  (!locked.includes('difficulty') ||
    !isByDifficulty(board) ||
    board.setup.difficulty === difficulty);

const isByDifficulty = (board: Board): boolean => modeOf(board) !== DAILY && !board.setup.level;

function nameOf(board: Board, t: Translate): string {
  const [mode, { level, difficulty }] = [modeOf(board), board.setup];
  if (mode === DAILY) return t('mode.daily');
  return `${t(`mode.${mode}`)} · ${level ? t('online.level', { level }) : t(difficulty)}`;
}

interface PickerProps {
  boards: readonly Board[];
  board: Board;
  onPick(board: Board): void;
}

function BoardPicker({ boards, board, onPick }: PickerProps): ReactNode {
  const t = useTranslate();
  const arrow = (name: keyof typeof ARROWS, step: number): ReactNode =>
    boards.length > 1 && (
      <Button
        aria-label={t(`online.${name}Board`)}
        onClick={() => onPick(boards.at((boards.indexOf(board) + step) % boards.length) as Board)}
      >
        <Icon path={ARROWS[name]} />
      </Button>
    );
  return (
    <div className="akp-board-picker">
      {arrow('previous', -1)}
      <div className="akp-mode-name" aria-live="polite">
        {nameOf(board, t)}
      </div>
      {arrow('next', 1)}
    </div>
  );
}

/** The boards to choose from, and the one to show first: the run's, or the nearest to it. */
function useOfferedBoards({ tickets }: BoardPartProps['client']): {
  offered?: Board[];
  first?: Board;
} {
  const { game } = useGameShell();
  const run = useGameStore((state) => state.run);
  const config = useGameStore((state) => state.config);
  const boards = useStore(tickets.store, (state) => state.boards);
  return useMemo(() => {
    if (!boards) return {};
    const offered = boards.filter((board) => board.game === game.id && isOffered(board, config));
    const { mode, setup } = run;
    const first =
      boardOf(offered, game, run) ??
      boardsOfMode(offered, game, mode, setup.difficulty)[0] ??
      offered.find((board) => board.setup.difficulty === setup.difficulty) ??
      offered[0];
    return { offered, first };
  }, [boards, game, run, config]);
}

/** The high scores with a server: its boards by period, and beside them the device's, which are `children`. */
export const Boards = withClient(function Boards({ client, children }): ReactNode {
  const { api, tickets } = client;
  const { game } = useGameShell();
  const isDown = useStore(tickets.store, (state) => state.isDown);
  const localTab = useGameStore(({ config }) => (config.scores ? 'site' : 'device'));
  const { offered, first } = useOfferedBoards(client);
  const [{ tab, boardId }, choose] = useBoardChoice(
    game.scoring.board && !isDown ? 'all' : 'local',
  );
  const hasQuestion = useHasBeen(useIsAsking());
  const ownBoard = useGameStore(({ config }) => config.board);
  if (ownBoard)
    return (
      <>
        {hasQuestion && <SendQuestion />}
        <BoardTable key={ownBoard} api={api} board={ownBoard} />
        {!hasQuestion && <PublicName />}
      </>
    );
  if (offered?.length === 0) return children;

  const board = offered?.find(({ id }) => id === boardId) ?? first;
  // The daily game differs each day, so scores of different days do not compare.
  const periods: readonly Period[] = board && modeOf(board) === DAILY ? ['day'] : PERIODS;
  const period = tab === 'local' || periods.includes(tab) ? tab : 'day';
  const labelOf = (name: typeof tab): string => `online.${name === 'local' ? localTab : name}`;

  function content(): ReactNode {
    if (period === 'local') return children;
    if (!offered || !board)
      return <Waiting onRetry={isDown ? () => tickets.refill(true) : undefined} />;
    return (
      <>
        <BoardPicker
          boards={offered}
          board={board}
          onPick={({ id }) => choose({ tab, boardId: id })}
        />
        <BoardTable key={`${board.id} ${period}`} api={api} board={board.id} period={period} />
      </>
    );
  }

  return (
    <>
      {/* Above the table, which grows when the answer is yes. */}
      {hasQuestion && <SendQuestion />}
      <Choice
        choices={[...periods, 'local' as const]}
        chosen={period}
        onChoose={(next) => choose({ tab: next, boardId })}
        labelOf={labelOf}
      />
      {content()}
      {!hasQuestion && period !== 'local' && <PublicName />}
    </>
  );
});
