import { BookOpen, Keyboard, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ProblemsButton } from '../author/problems/ProblemsButton.tsx';
import { redo, undo, useHistory } from '../project/history.ts';
import { showView } from '../project/navigation.ts';
import { useOpening } from '../project/open.ts';
import { saveAll } from '../project/saving.ts';
import { Button, IconButton, pickFiles, Spinner, useShortcuts } from '../ui/index.ts';
import { HelpSheet } from './HelpSheet.tsx';
import { KitMenu } from './KitMenu.tsx';
import logo from './logo.svg';
import { SaveStatus } from './SaveStatus.tsx';
import { VIEWS, type ViewEntry } from './views.ts';

function History(): ReactNode {
  const { past, future } = useHistory();
  useShortcuts('Edits', [
    { keys: 'Mod+Z', label: 'Undo', run: undo, isGlobal: true },
    { keys: 'Mod+Shift+Z', label: 'Redo', run: redo, isGlobal: true },
    { keys: 'Mod+Y', label: 'Redo', run: redo, isGlobal: true },
    { keys: 'Mod+S', label: 'Save now', run: saveAll, isGlobal: true },
  ]);
  return (
    <>
      <IconButton icon={Undo2} label="Undo" keys="Mod+Z" disabled={past.length === 0} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" keys="Mod+Shift+Z" disabled={future.length === 0} onClick={redo} />
    </>
  );
}

export function TopBar({ view, isOpen }: { view: ViewEntry; isOpen: boolean }): ReactNode {
  const [showsHelp, setShowsHelp] = useState(false);
  const { request } = useOpening();
  useShortcuts('Everywhere', [
    ...VIEWS.map(({ id, label }, index) => ({ keys: String(index + 1), label, run: () => showView(id) })),
    { keys: 'Mod+O', label: 'Open files', run: () => pickFiles('files') },
    { keys: '?', label: 'This sheet', run: () => setShowsHelp(true) },
  ]);
  return (
    <header className="top-bar">
      <div className="row">
        <h1 className="row">
          <img src={logo} alt="Mortise" width={22} height={22} />
        </h1>
        <KitMenu isOpen={isOpen} />
        {isOpen && (request ? <Spinner label="Opening" /> : <SaveStatus />)}
      </div>
      <nav className="row" aria-label="Views">
        {VIEWS.map(({ id, label, icon }, index) => (
          <Button
            key={id}
            variant="ghost"
            icon={icon}
            title={`${label} (${index + 1})`}
            aria-current={id === view.id && 'page'}
            onClick={() => showView(id)}
          >
            <span>{label}</span>
          </Button>
        ))}
      </nav>
      <div className="row">
        {isOpen && <ProblemsButton isAuthoring={view.showsKit ?? false} />}
        {isOpen && <History />}
        <a
          className="button ghost square"
          href={`manual/${view.page}`}
          target="_blank"
          rel="noopener"
          aria-label={`The manual on ${view.label}`}
          title={`The manual on ${view.label}`}
        >
          <BookOpen aria-hidden />
        </a>
        <IconButton icon={Keyboard} label="Keyboard shortcuts" keys="?" onClick={() => setShowsHelp(true)} />
      </div>
      {showsHelp && <HelpSheet onClose={() => setShowsHelp(false)} />}
    </header>
  );
}
