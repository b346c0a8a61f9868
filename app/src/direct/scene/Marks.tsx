import { Pin as PinIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Vec3 } from '#model';
import type { Explained } from '#solver3d';
import { useRecipe } from '../../world/settings/store.ts';
import { useStage } from '../../world/stage/store.ts';
import { dab } from '../edit/cells.ts';
import { useTools } from '../edit/tools.ts';
import { useDirecting } from '../entry.ts';
import { Edge } from './Edge.tsx';
import { currentLens, type Lens } from './lens.ts';
import { blockPath, boxPath, cellsPath, facePath, footprintPath } from './shapes.ts';

/** More pins than this would hide the world, and be slow to draw. */
const MOST_PINS = 400;

function Cells({ lens, cells, kind }: { lens: Lens; cells: Vec3[]; kind: string }): ReactNode {
  return cells.length > 0 && <path data-mark={kind} d={cellsPath(lens, cells)} />;
}

/** A round label on the middle of a cell. */
function Tag({ lens, at, kind, children }: { lens: Lens; at: Vec3; kind: string; children: ReactNode }): ReactNode {
  const spot = lens.project(lens.grid.centre(at));
  if (!spot) return null;
  return (
    <g data-tag={kind} transform={`translate(${spot})`}>
      <circle r={8} />
      {typeof children === 'object' ? children : <text>{children}</text>}
    </g>
  );
}

function ToolMarks({ lens }: { lens: Lens }): ReactNode {
  const { size } = lens;
  const { tool, width, hovered, aimed, picked, box, stroke } = useTools();
  const under = hovered ? dab(lens.grid, size, hovered, tool === 'brush' ? width : 1) : [];
  return (
    <>
      <Edge lens={lens} />
      <Cells lens={lens} kind="hovered" cells={under} />
      {aimed && <path data-mark="hovered" d={blockPath(lens, aimed.point, aimed.level)} />}
      {stroke.length > 0 && <path data-mark="stroke" d={stroke.map((at) => facePath(lens, at, 'bottom')).join('')} />}
      {tool === 'pick' && picked && <Cells lens={lens} kind="selected" cells={[picked]} />}
      {tool === 'box' && box && (
        <>
          <path data-mark="footprint" d={footprintPath(lens, box)} />
          <path data-mark="box" d={boxPath(lens, box)} />
        </>
      )}
    </>
  );
}

/** The links are numbered as the lines of the explanation are. */
function FailureMarks({ lens, why: { at, chains, spots } }: { lens: Lens; why: Explained }): ReactNode {
  const links = chains.flat();
  return (
    <>
      <Cells lens={lens} kind="chain" cells={links.map((link) => link.at)} />
      {links.length > 0 && (
        <path data-mark="face" d={links.map((link) => facePath(lens, link.at, link.face)).join('')} />
      )}
      <Cells lens={lens} kind="struggle" cells={spots.map((spot) => spot.at)} />
      <Cells lens={lens} kind="conflict" cells={[at]} />
      {[...(links.length > 0 ? links : spots).entries()].map(([index, place]) => (
        <Tag key={index} lens={lens} at={place.at} kind="step">
          {index + 1}
        </Tag>
      ))}
      {spots.length === 0 && (
        <Tag lens={lens} at={at} kind="conflict">
          !
        </Tag>
      )}
    </>
  );
}

/** Selections, pins and explanations, drawn over the picture and so without drawing it again. */
export function Marks({ why }: { why?: Explained }): ReactNode {
  // The stage reports each frame that it draws, and the camera may have moved in any.
  useStage();
  const panel = useDirecting((directing) => directing.panel);
  const { pins = [] } = useRecipe();
  const lens = currentLens();
  if (!lens) return null;
  return (
    <svg className="marks" aria-hidden>
      {panel === 'edit' && <ToolMarks lens={lens} />}
      {panel &&
        [...pins.slice(-MOST_PINS).entries()].map(([index, { at }]) => (
          <Tag key={index} lens={lens} at={at} kind="pin">
            <PinIcon x={-5} y={-5} size={10} />
          </Tag>
        ))}
      {why && <FailureMarks lens={lens} why={why} />}
    </svg>
  );
}
