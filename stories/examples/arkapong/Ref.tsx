import { useRef, useState } from 'react';
import { Arkapong, type ArkapongHandle } from 'arkapong';
import 'arkapong/style.css';

export default function App() {
  const game = useRef<ArkapongHandle>(null);
  const [status, setStatus] = useState('ready');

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
        <button onClick={() => game.current?.setOptions({ pointsBlocks: true })}>
          setOptions()
        </button>
        <output>{status}</output>
      </p>
      <Arkapong ref={game} autoStart={false} onStatusChange={({ status }) => setStatus(status)} />
    </>
  );
}
