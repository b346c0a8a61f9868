import { X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { IconButton } from './Button.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  actions?: ReactNode;
  /** For a dialog whose controls make their edits at once. */
  allowsUndo?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, onClose, actions, allowsUndo, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike leaving the page, hands the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={allowsUndo ? 'dialog allows-undo' : 'dialog'}
      aria-label={title}
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <header className="row">
        <h2 className="grow truncate">{title}</h2>
        <IconButton icon={X} label="Close" onClick={() => dialog.current?.close()} />
      </header>
      <div className="stack">{children}</div>
      {actions && <footer className="row">{actions}</footer>}
    </dialog>
  );
}
