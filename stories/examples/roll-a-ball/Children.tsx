import {
  ArenaGrid,
  GameOverDialog,
  RollABall,
  Toolbar,
  useGame,
  useGameState,
} from 'arkapong/roll-a-ball';
import 'arkapong/style.css';

function Progress() {
  const seconds = useGame((game) => Math.ceil(game.ticksLeft / 60));
  const cubes = useGameState((state) => state.cubes.length);
  return <b style={{ padding: 12 }}>{`${cubes} cubes in ${seconds} seconds`}</b>;
}

export default function App() {
  return (
    <RollABall>
      <Progress />
      <ArenaGrid />
      <GameOverDialog />
      <Toolbar />
    </RollABall>
  );
}
