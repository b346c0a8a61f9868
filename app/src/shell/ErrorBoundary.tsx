import { Unplug } from 'lucide-react';
import { Component, type ReactNode, useEffect } from 'react';
import { useSaving } from '../project/saving.ts';
import { useProject } from '../project/store.ts';
import { Button, messageOf, Setback } from '../ui/index.ts';

/** How browsers and Vite say that a script or a style sheet could not be fetched. */
const UNFETCHED = /dynamically imported module|module script failed|Unable to preload/;

function Stopped({ message, onRetry }: { message: string; onRetry(): void }): ReactNode {
  const kit = useProject((project) => project.kit);
  const isBack = useSaving(({ wasOffline, offline, saved }) => wasOffline && !offline && saved === kit);
  // A script that could not be fetched is not asked for again until the page is.
  useEffect(() => {
    if (isBack && UNFETCHED.test(message)) location.reload();
  }, [isBack, message]);
  return (
    <Setback
      icon={Unplug}
      title="This view has stopped. Your edits are kept."
      reason={message}
      onRetry={onRetry}
      actions={<Button onClick={() => location.reload()}>Reload the page</Button>}
    />
  );
}

/** Keeps a view that fails from taking the project, and its unsaved edits, with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError = (error: unknown): { message: string } => ({ message: messageOf(error) });

  override render(): ReactNode {
    const { message } = this.state;
    if (message === undefined) return this.props.children;
    return <Stopped message={message} onRetry={() => this.setState({ message: undefined })} />;
  }
}
