import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../src/style.css';
import { Demo } from './Demo.js';
import './demo.css';
import './frame.css';

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <Demo />
  </StrictMode>,
);

// Absent over plain HTTP, where the page simply stays a page.
if (import.meta.env.PROD) void navigator.serviceWorker?.register('./offline.js');
