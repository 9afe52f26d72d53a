import { ArenaGrid, Arkapong, GameOverDialog, useGame } from 'arkapong';
import 'arkapong/style.css';

function Scoreboard() {
  const { score, lives, options, setOptions } = useGame((game) => game);
  return (
    <div style={{ display: 'flex', justifyContent: 'space-between', padding: 12 }}>
      <b>{`${score} points, ${lives} lives`}</b>
      <label>
        <input
          type="checkbox"
          checked={options.aiPaddle}
          onChange={({ target }) => setOptions({ aiPaddle: target.checked })}
        />{' '}
        Play the computer
      </label>
    </div>
  );
}

export default function App() {
  return (
    <Arkapong autoStart={false}>
      <Scoreboard />
      <ArenaGrid />
      <GameOverDialog />
    </Arkapong>
  );
}
