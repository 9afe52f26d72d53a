import { useRef } from 'react';
import { Arcade, type ArcadeHandle } from 'arkapong/arcade';
import 'arkapong/style.css';

export default function App() {
  const arcade = useRef<ArcadeHandle>(null);
  return (
    <>
      <p style={{ display: 'flex', gap: 8 }}>
        <button onClick={() => arcade.current?.start()}>start()</button>
        <button onClick={() => arcade.current?.pause()}>pause()</button>
        <button onClick={() => arcade.current?.quit()}>quit()</button>
        <button onClick={() => arcade.current?.focus()}>focus()</button>
      </p>
      <Arcade ref={arcade} />
    </>
  );
}
