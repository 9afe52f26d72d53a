import { useRef, useState } from 'react';
import { MazeChase, type MazeChaseHandle } from 'arkapong/maze-chase';
import 'arkapong/style.css';

export default function App() {
  const game = useRef<MazeChaseHandle>(null);
  const [dotsLeft, setDotsLeft] = useState<number>();

  function start() {
    game.current?.start();
    // No other member gives the game the keyboard.
    game.current?.focus();
  }

  return (
    <>
      <p style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
        <button onClick={start}>start()</button>
        <button onClick={() => game.current?.pause()}>pause()</button>
        <button onClick={() => game.current?.quit()}>quit()</button>
        <button onClick={() => setDotsLeft(game.current?.getState().dotsLeft)}>getState()</button>
        {dotsLeft !== undefined && <output>{dotsLeft} sparks to go</output>}
      </p>
      <MazeChase ref={game} />
    </>
  );
}
