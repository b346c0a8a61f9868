import { Dices, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Box, byAxis, clipBox, type World } from '#model';
import { Button, useShortcuts, VectorField } from '../../ui/index.ts';
import { roll } from './actions.ts';
import { columnsBetween, nearestCell } from './cells.ts';
import { useTools } from './tools.ts';

/** The selected box, and the two ways to re-roll by it. */
export function BoxTool({ world }: { world: World }): ReactNode {
  const size = (world.plan && world.recipe?.size) ?? world.size;
  const box = useTools((tools) => tools.box);
  const select = (next: Box): void =>
    useTools.setState({ box: clipBox(size, { ...next, at: nearestCell(size, next.at) }) });
  const inside = box && (() => roll({ box }));
  const outside = box && (() => roll({ box, lock: true }));
  useShortcuts('The box', [
    { keys: 'X', label: 'Re-roll the box', run: inside },
    { keys: 'Shift+X', label: 'Lock it, re-roll the rest', run: outside },
  ]);
  const [near, far] = [0.25, 0.75].map((part) => byAxis((axis) => Math.floor(size[axis] * part)));
  return (
    <div className="section stack">
      <p className="muted">Drag over the world to select a box. Hold Alt to move the view.</p>
      {box ? (
        <>
          <VectorField label="From" whole value={box.at} onChange={(at) => select({ ...box, at })} />
          <VectorField label="Size" whole min={1} value={box.size} onChange={(size) => select({ ...box, size })} />
          <Button variant="primary" icon={Dices} title="Re-roll the box (X)" onClick={inside}>
            Re-roll the box
          </Button>
          <Button icon={Lock} title="Lock it, re-roll the rest (Shift+X)" onClick={outside}>
            Lock it, re-roll the rest
          </Button>
        </>
      ) : (
        <Button onClick={() => select(columnsBetween(size, near, far))}>Select the middle</Button>
      )}
    </div>
  );
}
