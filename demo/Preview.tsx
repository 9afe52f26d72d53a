/** The game or editor that the choices name. What the player changes in it goes back to the choices. */
import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import type { ArcadeProps } from '../src/arcade.js';
import type { LevelEditorProps } from '../src/editor.js';
import { ARCADE } from '../src/games.js';
import { Arkapong, type ArkapongProps } from '../src/index.js';
import type { MazeChaseProps } from '../src/maze-chase.js';
import type { RollABallProps } from '../src/roll-a-ball.js';
import type { GameHandle } from '../src/store/session/handle.js';
import { replayIn, roomIn } from './address.js';
import { PAGES, type Choices } from './choices.js';
import { useLanguage } from './language.js';
import { fromEntry, type AnyComponent } from './onDemand.js';
import { server } from './server.js';
import { useReplayFollower } from './useReplayFollower.js';
import {
  chooseInArcade,
  followPlayer,
  followRoom,
  takeWishForRoom,
  useShownChoices,
  useVisit,
} from './visit.js';

const COMPONENTS: Record<string, AnyComponent> = {
  ...Object.fromEntries(PAGES.map(({ id, component }) => [id, fromEntry(id, component)])),
  arkapong: Arkapong,
};

const LevelEditor = fromEntry('editor', 'LevelEditor') as ComponentType<LevelEditorProps>;

/** The props that only one page has. */
function ownProps(choices: Choices): object | undefined {
  switch (choices.game) {
    case 'arkapong':
      return {
        defaultOptions: choices.options,
        onOptionsChange: ({ options }) => followPlayer('options', options),
      } satisfies ArkapongProps;
    case 'maze-chase':
      return { level: choices.level } satisfies MazeChaseProps;
    case 'roll-a-ball':
      return {
        defaultPlayers: choices.players,
        // Its title screen chooses how many play, and a site hears of that as a new list of scores.
        onScoreChange({ scores = [0] }) {
          if (scores.length !== choices.players) followPlayer('players', scores.length);
        },
      } satisfies RollABallProps;
    case ARCADE.id:
      return {
        game: choices.play,
        onGameChange: ({ game }) => chooseInArcade(game),
      } satisfies ArcadeProps;
  }
}

export function Preview(): ReactNode {
  const { hash, takesFocus, dropped } = useVisit((visit) => visit);
  const choices = useShownChoices();
  const { game, mode, only, theme, difficulty, layout, locked, seed } = choices;
  const { messages } = useLanguage();
  const [autoFocus] = useState(takesFocus);
  const handle = useRef<GameHandle>(null);
  const [replay, room] = [replayIn(hash), server && roomIn(hash)];

  useEffect(() => {
    if (takeWishForRoom()) handle.current?.createRoom();
  }, []);

  const shared = {
    ...{ autoFocus, mode, theme, difficulty, layout, locked, messages, replay, server, room },
    modes: only ? undefined : 'all',
    seed: seed ?? undefined,
    shareUrl: `?game=${game}`,
    onModeChange: ({ mode }) => followPlayer('mode', mode),
    ...useReplayFollower(),
    onRoomChange: ({ room: code }) => followRoom(code),
  } satisfies ArcadeProps;

  const Game = COMPONENTS[game] as AnyComponent;
  return <Game {...shared} {...ownProps(choices)} {...dropped} ref={handle} />;
}

export function EditorPreview(): ReactNode {
  const hash = useVisit((visit) => visit.hash);
  const choices = useShownChoices();
  const { messages } = useLanguage();
  return (
    <LevelEditor
      className="wide"
      theme={choices.theme}
      messages={messages}
      link={hash}
      shareUrl="?editor"
    />
  );
}
