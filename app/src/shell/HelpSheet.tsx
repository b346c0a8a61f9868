import type { ReactNode } from 'react';
import { Dialog, Kbd } from '../ui/index.ts';
import { useShortcutGroups } from '../ui/shortcuts.ts';

/** Lists the shortcuts that hold in the current view. */
export function HelpSheet({ onClose }: { onClose(): void }): ReactNode {
  const { groups } = useShortcutGroups();
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <div className="help-sheet">
        {groups.map(({ title, shortcuts }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {shortcuts.map(({ keys, label }) => (
                <div key={keys} className="row">
                  <dt className="grow muted">{label}</dt>
                  <dd>
                    <Kbd keys={keys} />
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
