import { Arcade } from 'arkapong/arcade';
import 'arkapong/style.css';

export default function App() {
  return (
    <Arcade
      autoStart
      controller={(state) => ('balls' in state ? { aimY: state.balls[0]?.y } : undefined)}
    />
  );
}
