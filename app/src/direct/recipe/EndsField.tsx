import { Plus, X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { PathEnd, Vec3 } from '#model';
import { Button, type Control, Field, IconButton, VectorField } from '../../ui/index.ts';
import { NameSelect } from './fields.tsx';

const FIRST_CELL: Vec3 = [0, 0, 0];

/** The ends of a path, each a cell or a module. */
export function EndsField({ label, value: ends, onChange }: Control<PathEnd[]>): ReactNode {
  return (
    <>
      {[...ends.entries()].map(([index, end]) => (
        <Fragment key={index}>
          <Field label={`${label} ${index + 1}`}>
            <NameSelect
              label={`${label} ${index + 1}`}
              none="a cell"
              value={typeof end === 'string' ? end : undefined}
              onChange={(name) => onChange(ends.with(index, name ?? FIRST_CELL))}
            />
            <IconButton
              icon={X}
              label={`Remove ${label.toLowerCase()} ${index + 1}`}
              disabled={ends.length < 3}
              onClick={() => onChange(ends.toSpliced(index, 1))}
            />
          </Field>
          {typeof end !== 'string' && (
            <VectorField
              label={`Cell ${index + 1}`}
              whole
              min={0}
              value={end}
              onChange={(at) => onChange(ends.with(index, at))}
            />
          )}
        </Fragment>
      ))}
      <Button
        variant="ghost"
        icon={Plus}
        onClick={() => onChange([...ends, ends.findLast((end) => typeof end !== 'string') ?? FIRST_CELL])}
      >
        Add an end
      </Button>
    </>
  );
}
