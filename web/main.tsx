import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './pages/styles/index.css';
import { App } from './pages/shell/App';
import { restoreTheme } from './pages/shell/theme';

const root = document.getElementById('root');
if (root === null) throw new Error('index.html has no #root element.');

restoreTheme();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
