import { ChevronDown, ChevronRight, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/index.ts';

interface EntryProps {
  summary: string;
  isOpen: boolean;
  onToggle(): void;
  onRemove(): void;
  children: ReactNode;
}

/** A line of a recipe, which unfolds into its fields. */
export function Entry({ summary, isOpen, onToggle, onRemove, children }: EntryProps): ReactNode {
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <li className="recipe-entry">
      <div className="row">
        <button type="button" className="row grow" aria-expanded={isOpen} onClick={onToggle}>
          <Chevron aria-hidden />
          <span className="grow">{summary}</span>
        </button>
        <IconButton icon={Trash2} label={`Remove: ${summary}`} onClick={onRemove} />
      </div>
      {isOpen && (
        <div className="stack" ref={reveal}>
          {children}
        </div>
      )}
    </li>
  );
}

function reveal(fields: HTMLElement | null): void {
  fields?.parentElement?.scrollIntoView({ block: 'nearest' });
}
