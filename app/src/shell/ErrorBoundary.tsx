import { Unplug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button, messageOf, Setback } from '../ui/index.ts';

/** Keeps a view that fails from taking the project, and its unsaved edits, with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError = (error: unknown): { message: string } => ({ message: messageOf(error) });

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <Setback
        icon={Unplug}
        title="This view has stopped. Your edits are kept."
        reason={this.state.message}
        onRetry={() => this.setState({ message: undefined })}
        // A script that could not be fetched is not asked for again until the page is.
        actions={<Button onClick={() => location.reload()}>Reload the page</Button>}
      />
    );
  }
}
