import { Arkapong, type ArkapongInput, type ArkapongState } from 'arkapong';
import 'arkapong/style.css';

const followBall = ({ balls }: ArkapongState): ArkapongInput => ({ aimY: balls[0]?.y });

export default function App() {
  return <Arkapong controller={followBall} />;
}
