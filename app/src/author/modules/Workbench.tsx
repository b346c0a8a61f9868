import { Link2, MousePointer2, Paintbrush } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Face, gridOf } from '#model';
import { assumedOf } from '../../project/bare.ts';
import { showView } from '../../project/navigation.ts';
import {
  Button,
  capitalised,
  initialOf,
  listFaces,
  Segmented,
  TONE_ICONS,
  Toolbar,
  useShortcuts,
} from '../../ui/index.ts';
import { labelsOn, sizeOf } from '../edits/spots.ts';
import { placeMeeting, useMeeting } from '../fit/meeting.ts';
import { useReport } from '../problems/report.ts';
import { chooseFace, type Tool, useAuthoring, useSelection } from '../selection.ts';
import { Stage } from '../stage/Stage.tsx';
import { chosenSpots, paint, takeTool } from './actions.ts';

const TOOLS = [
  {
    value: 'select',
    label: 'Select',
    icon: MousePointer2,
    keys: 'V',
    hint: 'Click a face to set its socket.',
  },
  {
    value: 'paint',
    label: 'Paint',
    icon: Paintbrush,
    keys: 'F',
    hint: 'Click faces, here or in the gallery, to give them the brush’s socket.',
  },
  {
    value: 'join',
    label: 'Join',
    icon: Link2,
    keys: 'J',
    hint: 'Click a face, pick a module in the gallery, and turn it until the two look right.',
  },
] as const;

/** A pack as downloaded has cells of 1, whatever its models measure, and fills the stage with a wall. */
function GridNotice(): ReactNode {
  return (
    <div className="toast row" data-tone="warning" role="status">
      <TONE_ICONS.warning aria-hidden />
      <p className="grow">This model is far outside its cell. Give the cell size in Kit settings, or have it found.</p>
      <Button onClick={() => showView('infer')}>Find the grid</Button>
    </div>
  );
}

/** The stage of the Modules view, with its tools. */
export function Workbench(): ReactNode {
  const selection = useSelection();
  const { kit, spot } = selection;
  const { tool, glimpse } = useAuthoring();
  const grid = gridOf(kit);
  const meeting = useMeeting();
  const module = kit.modules[spot.module];
  const isOutside = useReport(({ findings }) =>
    findings.some(({ code, module }) => code === 'outside-cell' && module === spot.module),
  );
  const isOffGrid = isOutside && assumedOf(kit).includes('cellSize');
  const take = (next: Tool): void => takeTool(next, selection);
  const onFace = (face: Face, cell?: number): void => {
    chooseFace(face, cell);
    if (tool === 'paint') paint(chosenSpots(selection, [face], cell));
  };
  useShortcuts('Tools', [
    ...TOOLS.map(({ value, label, keys }) => ({ keys, label, run: () => take(value) })),
    { keys: 'Escape', label: 'Put the tool down', run: () => take('select') },
  ]);
  const faces = listFaces(grid);
  const stepFace = (by: number): void => chooseFace(faces.at((faces.indexOf(spot.face) + by) % faces.length) as Face);
  useShortcuts('Choose or paint a face', [
    ...faces
      .filter((face) => initialOf(face).length === 1)
      .map((face) => ({ keys: initialOf(face), label: capitalised(face), run: () => onFace(face) })),
    { keys: '.', label: 'Choose the next face', run: () => stepFace(1) },
    { keys: ',', label: 'Choose the previous face', run: () => stepFace(-1) },
    { keys: 'Space', label: 'Paint the chosen face', run: tool === 'paint' ? () => onFace(spot.face) : undefined },
  ]);
  return (
    <Stage
      subject={{ module: spot.module }}
      size={sizeOf(module)}
      kit={kit}
      labels={grid.byFace((face) => labelsOn(grid, module, face))}
      chosen={meeting?.a ?? spot}
      neighbour={meeting ? placeMeeting(kit, meeting) : glimpse}
      framesBoth={meeting !== undefined}
      onFace={onFace}
    >
      <Toolbar className="tools">
        <Segmented<Tool>
          label="Tool"
          options={TOOLS.map((each) => ({ ...each, title: `${each.label} (${each.keys})` }))}
          value={tool}
          onChange={take}
        />
      </Toolbar>
      {isOffGrid ? <GridNotice /> : <p className="bench-hint">{TOOLS.find(({ value }) => value === tool)?.hint}</p>}
    </Stage>
  );
}
