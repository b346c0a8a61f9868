import { PackageOpen } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useOpening } from '../project/open.ts';
import { useProject } from '../project/store.ts';
import { Button, EmptyState, Spinner } from '../ui/index.ts';
import { Toasts } from '../ui/toasts.tsx';
import { Banners } from './Banners.tsx';
import { DropZone } from './DropZone.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { FilePickers, pickFiles } from './FilePickers.tsx';
import { useNavigation } from './navigation.ts';
import { TopBar } from './TopBar.tsx';
import { VIEWS } from './views.ts';

const ProblemsPanel = lazy(() => import('../author/problems/ProblemsPanel.tsx'));

const loading = (
  <div className="empty stack">
    <Spinner label="Loading" />
  </div>
);

function NoKit(): ReactNode {
  const { request } = useOpening();
  if (request) return loading;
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
      Drop glTF models, a folder or a zip anywhere on this window.
    </EmptyState>
  );
}

export function App(): ReactNode {
  const isOpen = useProject(({ opening }) => opening > 0);
  const { view, problemsOpen } = useNavigation();
  const { id, View } = VIEWS.find((entry) => entry.id === view) ?? VIEWS[0];
  return (
    <div className="app">
      <TopBar view={id} isOpen={isOpen} />
      {isOpen && <Banners />}
      <main>
        <ErrorBoundary>
          <Suspense>{isOpen && problemsOpen && <ProblemsPanel />}</Suspense>
        </ErrorBoundary>
        <div className="view">
          <ErrorBoundary key={id}>
            <Suspense fallback={loading}>{isOpen ? <View /> : <NoKit />}</Suspense>
          </ErrorBoundary>
        </div>
      </main>
      <FilePickers />
      <DropZone />
      <Toasts />
    </div>
  );
}
