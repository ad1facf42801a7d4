import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/styles/index.css';
import { App } from './app/App';
import { restoreTheme } from './app/theme';

const root = document.getElementById('root');
if (root === null) throw new Error('index.html has no #root element.');

restoreTheme();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
