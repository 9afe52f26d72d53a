import { useRef } from 'react';
import { Arkapong, type ArkapongHandle, type ArkapongState } from 'arkapong';
import 'arkapong/style.css';

function followNearestBall({ balls }: ArkapongState) {
  const [nearest] = [...balls].sort((a, b) => b.x - a.x);
  return { aimY: nearest?.y };
}

export default function Bot() {
  const game = useRef<ArkapongHandle>(null);
  return (
    <Arkapong
      ref={game}
      defaultOptions={{ pointsBlocks: true, splitterBlock: true }}
      controller={followNearestBall}
      onGameOver={() => game.current?.restart()}
    />
  );
}
