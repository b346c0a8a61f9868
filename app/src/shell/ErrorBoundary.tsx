import { Unplug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button, EmptyState, messageOf } from '../ui/index.ts';

/** Keeps a view that fails from taking the project, and its unsaved edits, with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError = (error: unknown): { message: string } => ({ message: messageOf(error) });

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    const retry = <Button onClick={() => this.setState({ message: undefined })}>Try again</Button>;
    return (
      <EmptyState icon={Unplug} title="This view has stopped. Your edits are kept." actions={retry}>
        {this.state.message}
      </EmptyState>
    );
  }
}
