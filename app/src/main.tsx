import { followInput } from './ui/shortcuts.ts';
import './ui/tokens.css';
import './ui/controls.css';
import './ui/surfaces.css';
import './shell/shell.css';
import { createRoot } from 'react-dom/client';
import { openFirstKit } from './project/open.ts';
import { App } from './shell/App.tsx';
import { reportError } from './ui/index.ts';

addEventListener('unhandledrejection', ({ reason }) => reportError(reason));

followInput();
openFirstKit();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
