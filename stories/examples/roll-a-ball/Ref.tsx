import { useRef, useState } from 'react';
import { RollABall, type RollABallHandle } from 'arkapong/roll-a-ball';
import 'arkapong/style.css';

export default function App() {
  const game = useRef<RollABallHandle>(null);
  const [picture, setPicture] = useState('');

  function start() {
    game.current?.start();
    // No other member gives the game the keyboard.
    game.current?.focus();
  }

  async function takePicture() {
    const png = await game.current?.snapshot();
    URL.revokeObjectURL(picture);
    if (png) setPicture(URL.createObjectURL(png));
  }

  return (
    <>
      <p style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
        <button onClick={start}>start()</button>
        <button onClick={() => game.current?.pause()}>pause()</button>
        <button onClick={() => game.current?.quit()}>quit()</button>
        <button onClick={takePicture}>snapshot()</button>
        {picture && <img src={picture} alt="The yard" height={64} />}
      </p>
      <RollABall ref={game} />
    </>
  );
}
