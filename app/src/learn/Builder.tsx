import { ChevronDown, ChevronUp, Eraser, FolderOpen, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Kit } from '#baker';
import { NORMALS } from '#model';
import { Viewport } from '../author/stage/Viewport.tsx';
import { Button, degrees, FileInput, IconButton, Panel, pickFiles, Toolbar, useShortcuts } from '../ui/index.ts';
import { Board } from './Board.tsx';
import { boardOf, clear, cursorOf, moveCursor, paint, useBuilding, useExample } from './example.ts';
import { openScene } from './learner.ts';

/** The board with its tools. */
export function Builder({ kit }: { kit: Kit }): ReactNode {
  const [example, building] = [useExample(), useBuilding()];
  const { isErasing, turn } = building;
  const cursor = cursorOf(example, building);
  const turnBrush = (): void => useBuilding.setState({ turn: (turn + 1) % 4 });
  const toggleEraser = (): void => useBuilding.setState({ isErasing: !isErasing });
  useShortcuts('Example', [
    { keys: 'Space', label: 'Place the module at the cursor', run: () => paint(kit, cursor) },
    { keys: 'Delete', label: 'Erase at the cursor', run: () => paint(kit, cursor, true) },
    { keys: 'R', label: 'Turn the module', run: turnBrush },
    { keys: 'E', label: 'Eraser', run: toggleEraser },
    { keys: 'W', label: 'Cursor north', run: () => moveCursor(NORMALS.north) },
    { keys: 'A', label: 'Cursor west', run: () => moveCursor(NORMALS.west) },
    { keys: 'S', label: 'Cursor south', run: () => moveCursor(NORMALS.south) },
    { keys: 'D', label: 'Cursor east', run: () => moveCursor(NORMALS.east) },
    { keys: 'PageUp', label: 'Layer up', run: () => moveCursor(NORMALS.top) },
    { keys: 'PageDown', label: 'Layer down', run: () => moveCursor(NORMALS.bottom) },
  ]);
  const actions = (
    <>
      <Button variant="ghost" icon={Trash2} disabled={example.standing.length === 0} onClick={clear}>
        Clear
      </Button>
      <Button icon={FolderOpen} onClick={() => pickFiles('scene')}>
        Open a glTF scene…
      </Button>
      <FileInput purpose="scene" onChoose={(files) => openScene(kit, files)} />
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
          {degrees(turn)}
        </Button>
        <IconButton icon={Eraser} label="Eraser" keys="E" pressed={isErasing} onClick={toggleEraser} />
        <hr />
        <IconButton
          icon={ChevronDown}
          label="Layer down"
          keys="PageDown"
          disabled={cursor[1] === 0}
          onClick={() => moveCursor(NORMALS.bottom)}
        />
        <output>Layer {cursor[1]}</output>
        <IconButton
          icon={ChevronUp}
          label="Layer up"
          keys="PageUp"
          disabled={cursor[1] === boardOf(example)[1] - 1}
          onClick={() => moveCursor(NORMALS.top)}
        />
      </Toolbar>
      <p className="builder-hint">Click to place, Shift-click to erase, drag to look round.</p>
    </Panel>
  );
}
