import { MazeChase } from 'arkapong/maze-chase';
import { messages as german } from 'arkapong/locales/de';
import 'arkapong/style.css';

const messages = { ...german, locale: 'de-CH', highScores: 'Rangliste' };

export default function App() {
  return <MazeChase messages={messages} scores={[{ name: 'Reto', score: 128450 }]} />;
}
