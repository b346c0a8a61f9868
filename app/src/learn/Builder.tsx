import { ChevronDown, ChevronUp, Eraser, FolderOpen, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Kit } from '#baker';
import { gridOf, type Vec3 } from '#model';
import { Viewport } from '../author/stage/Viewport.tsx';
import { chosenFiles } from '../project/choose.ts';
import { useDropTarget } from '../project/drop-target.ts';
import { Button, degrees, FileInput, IconButton, Panel, pickFiles, Toolbar, useShortcuts } from '../ui/index.ts';
import { Board } from './Board.tsx';
import { boardOf, clear, cursorOf, moveCursor, paint, useBuilding, useExample } from './example.ts';
import { isOneScene, openScene } from './learner.ts';

const UP: Vec3 = [0, 1, 0];
const DOWN: Vec3 = [0, -1, 0];

/** The board with its tools. */
export function Builder({ kit }: { kit: Kit }): ReactNode {
  const [example, building] = [useExample(), useBuilding()];
  const { isErasing, turn } = building;
  const cursor = cursorOf(example, building);
  const grid = gridOf(kit);
  const turnBrush = (): void => useBuilding.setState({ turn: grid.wrapTurn(turn + 1) });
  const toggleEraser = (): void => useBuilding.setState({ isErasing: !isErasing });
  useShortcuts('Example', [
    { keys: 'Space', label: 'Place the module at the cursor', run: () => paint(kit, cursor) },
    { keys: 'Delete', label: 'Erase at the cursor', run: () => paint(kit, cursor, true) },
    { keys: 'R', label: 'Turn the module', run: turnBrush },
    { keys: 'E', label: 'Eraser', run: toggleEraser },
    { keys: 'W', label: 'Cursor north', run: () => moveCursor([0, 0, -1]) },
    { keys: 'A', label: 'Cursor west', run: () => moveCursor([-1, 0, 0]) },
    { keys: 'S', label: 'Cursor south', run: () => moveCursor([0, 0, 1]) },
    { keys: 'D', label: 'Cursor east', run: () => moveCursor([1, 0, 0]) },
    { keys: 'PageUp', label: 'Layer up', run: () => moveCursor(UP) },
    { keys: 'PageDown', label: 'Layer down', run: () => moveCursor(DOWN) },
  ]);
  useDropTarget({
    title: 'Drop a scene to learn from it',
    accepts: isOneScene,
    take: (files) => openScene(kit, files),
  });
  const actions = (
    <>
      <Button variant="ghost" icon={Trash2} disabled={example.standing.length === 0} onClick={clear}>
        Clear
      </Button>
      <Button icon={FolderOpen} onClick={() => pickFiles('scene')}>
        Open a glTF scene…
      </Button>
      <FileInput purpose="scene" onChoose={(files) => openScene(kit, chosenFiles(files))} />
    </>
  );
  return (
    <Panel title="Example" className="builder" actions={actions}>
      <Viewport label="The example that is being built">
        <Board kit={kit} />
      </Viewport>
      <Toolbar>
        <Button
          variant="ghost"
          icon={RotateCcw}
          title="Turn the module (R)"
          aria-label="Turn the module"
          onClick={turnBrush}
        >
          {degrees(turn, grid)}
        </Button>
        <IconButton icon={Eraser} label="Eraser" keys="E" pressed={isErasing} onClick={toggleEraser} />
        <hr />
        <IconButton
          icon={ChevronDown}
          label="Layer down"
          keys="PageDown"
          disabled={cursor[1] === 0}
          onClick={() => moveCursor(DOWN)}
        />
        <output>Layer {cursor[1]}</output>
        <IconButton
          icon={ChevronUp}
          label="Layer up"
          keys="PageUp"
          disabled={cursor[1] === boardOf(example)[1] - 1}
          onClick={() => moveCursor(UP)}
        />
      </Toolbar>
      <p className="builder-hint">Click to place, Shift-click to erase, drag to look round.</p>
    </Panel>
  );
}
