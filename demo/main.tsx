import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../src/style.css';
import { Demo } from './Demo.js';
import { startVisit } from './visit.js';
import './page.css';
import './demo.css';
import './examples.css';
import './frame.css';

startVisit();

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <Demo />
  </StrictMode>,
);
