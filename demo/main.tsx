import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../src/style.css';
import { Demo } from './Demo.js';
import './demo.css';

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <Demo />
  </StrictMode>,
);
