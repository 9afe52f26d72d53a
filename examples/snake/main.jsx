import { Arcade } from 'arkapong/arcade';
import { Game } from 'arkapong/core';
import { leaderboards, replays, saves, scores } from 'arkapong/features';
import 'arkapong/style.css';
import { createRoot } from 'react-dom/client';
import { snake } from './snake.js';

const server = import.meta.env.VITE_SERVER;

createRoot(document.getElementById('app')).render(
  location.search === '?arcade' ? (
    <Arcade games={['maze-chase', snake]} server={server} />
  ) : (
    <Game game={snake} features={[scores, saves, replays, leaderboards]} server={server} />
  ),
);
