import { RollABall, type RollABallInput, type RollABallState } from 'arkapong/roll-a-ball';
import 'arkapong/style.css';

function chaseCube({ players: [ball], cubes: [cube] }: RollABallState): RollABallInput | undefined {
  if (!ball || !cube) return;
  return { players: [{ x: cube.x - ball.x, z: cube.z - ball.z }] };
}

export default function App() {
  return <RollABall autoStart controller={chaseCube} />;
}
