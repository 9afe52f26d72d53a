import { createRoot } from 'react-dom/client';
import type {} from '../../src/widget/arkapong.js';
import { App } from './App.js';
import { takeTokenFromLink } from './session.js';
import './console.css';

takeTokenFromLink();
window.addEventListener('hashchange', takeTokenFromLink);
createRoot(document.getElementById('console') as HTMLElement).render(<App />);
