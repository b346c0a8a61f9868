import { PackageOpen } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { addFiles } from '../project/addFiles.ts';
import { chosenFiles } from '../project/choose.ts';
import { hasFolder } from '../project/folder.ts';
import { useNavigation } from '../project/navigation.ts';
import { openOnceMended, useOpening } from '../project/open.ts';
import { useProject } from '../project/store.ts';
import { SheetOrSample } from '../sample/SheetOrSample.tsx';
import { Button, EmptyState, FileInput, Loading, pickFiles } from '../ui/index.ts';
import { Toasts } from '../ui/toasts.tsx';
import { Banners } from './Banners.tsx';
import { DropZone } from './DropZone.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { openChosen } from './openChosen.ts';
import { TopBar } from './TopBar.tsx';
import { Upkeep } from './Upkeep.tsx';
import { VIEWS } from './views.ts';
import { Welcome } from './Welcome.tsx';

const ProblemsPanel = lazy(() => import('../author/problems/ProblemsPanel.tsx'));

function NoKit(): ReactNode {
  const { request } = useOpening();
  useEffect(() => (hasFolder && !request ? openOnceMended() : undefined), [request]);
  if (request) return <Loading />;
  return (
    <EmptyState
      icon={PackageOpen}
      title="No kit is open"
      actions={
        <>
          <Button variant="primary" onClick={() => pickFiles('files')}>
            Open files…
          </Button>
          <Button onClick={() => location.reload()}>Try again</Button>
        </>
      }
    >
      Drop models, a folder or a zip anywhere on this window.
    </EmptyState>
  );
}

export function App(): ReactNode {
  const opening = useProject((project) => project.opening);
  const isOpen = opening > 0;
  const { view, problemsOpen } = useNavigation();
  const shown = VIEWS.find((entry) => entry.id === view) ?? VIEWS[0];
  const { id, View } = shown;
  return (
    <div className="app">
      <TopBar view={shown} isOpen={isOpen} />
      {isOpen && <Upkeep />}
      {isOpen && <Banners />}
      <main>
        <ErrorBoundary>
          <Suspense>{isOpen && problemsOpen && <ProblemsPanel />}</Suspense>
        </ErrorBoundary>
        <div className="view">
          {/* Generate keeps its canvas from kit to kit. The rest start afresh. */}
          <ErrorBoundary key={id === 'generate' ? id : id + opening}>
            <Suspense fallback={<Loading />}>{isOpen ? <View /> : <NoKit />}</Suspense>
          </ErrorBoundary>
          <Welcome isAtStart={opening <= 1 && id === VIEWS[0].id} />
        </div>
      </main>
      <FileInput purpose="files" onChoose={(files) => openChosen(chosenFiles(files))} />
      <FileInput purpose="folder" onChoose={(files) => openChosen(chosenFiles(files))} />
      <FileInput purpose="additions" onChoose={(files) => addFiles(chosenFiles(files))} />
      <SheetOrSample />
      <DropZone />
      <Toasts />
    </div>
  );
}
