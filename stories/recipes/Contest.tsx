import { useEffect, useState } from 'react';
import { Arkapong, type GameResult } from 'arkapong';
import 'arkapong/style.css';

const LEMON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><ellipse cx="4" cy="4" rx="4" ry="3" fill="gold"/></svg>',
)}`;

export default function Contest() {
  const [scores, setScores] = useState([]);

  async function show(response: Response) {
    if (response.ok) setScores(await response.json());
  }

  useEffect(() => void fetch('/api/contest').then(show), []);

  function enter({ replay }: GameResult) {
    fetch('/api/contest', { method: 'POST', body: replay }).then(show);
  }

  return (
    <Arkapong
      autoStart={false}
      seed={2031}
      difficulty="hard"
      defaultOptions={{ pointsBlocks: true }}
      locked={['seed', 'difficulty', 'options']}
      hide={['replay']}
      sprites={{ ball: LEMON }}
      slots={{
        title: <h2 style={{ margin: 0, color: 'gold' }}>The Lemonade Cup</h2>,
        gameOver: (
          <a href="#prizes" style={{ color: 'gold' }}>
            See the prizes
          </a>
        ),
      }}
      scores={scores}
      onGameOver={enter}
    />
  );
}
