import { type ReactNode, useRef } from 'react';
import { Box3, Vector3 } from 'three';
import { byAxis, cellCount, type Face, isSide, NORMALS, type Vec3 } from '#model';
import { useProject } from '../../project/store.ts';
import { COMPASS, capitalised } from '../../ui/index.ts';
import { hasWebGL } from '../../ui/webgl.ts';
import { partAt, type Spot } from '../edits/spots.ts';
import { SocketSummary } from '../parts/SocketChip.tsx';
import { Assembly } from './Assembly.tsx';
import { boxOf, figuresOf, type Placed } from './figures.ts';
import { useIsFlat } from './flat.ts';
import { Gizmo, RADIUS, STAND_OFF } from './Gizmo.tsx';
import { Orbit } from './Orbit.tsx';
import { TagPlacer } from './TagPlacer.tsx';
import { Viewport } from './Viewport.tsx';
import './stage.css';

/** The room that the camera leaves round the subject's cells for gizmos and tags, in cells. */
const MARGIN = new Vector3(0.32, 0.32, 0.32);
const FLAT_MARGIN = new Vector3(1.5, 0, 1);

/** A larger module shows the shapes of its chosen face alone. */
const FEW_CELLS = 4;

interface StageProps {
  subject: Placed;
  /** The subject's size as it stands, in cells. */
  size: Vec3;
  /** For each face as it points, a label for each of its cells. */
  labels: Record<Face, string[]>;
  chosen: Omit<Spot, 'module'>;
  /** Stands at the chosen face. */
  neighbour?: Placed;
  /** Whether the camera takes the neighbour in, rather than staying on the subject. */
  framesBoth?: boolean;
  onFace(face: Face, cell?: number): void;
  children?: ReactNode;
}

/** A module in its cell, with a gizmo and a tag on each face. */
export function Stage({
  subject,
  size,
  labels,
  chosen,
  neighbour,
  framesBoth,
  onFace,
  children,
}: StageProps): ReactNode {
  const kit = useProject((project) => project.kit);
  const baked = useProject((project) => project.baked);
  const { cellSize } = kit;
  const tags = useRef<HTMLFieldSetElement>(null);
  const isFlat = useIsFlat();
  const faces = isFlat ? COMPASS.filter(isSide) : COMPASS;
  const unit = Math.max(...cellSize);
  const half = byAxis((axis) => (size[axis] * cellSize[axis]) / 2);
  const onFaceAt = (face: Face, cell: number): Vec3 =>
    byAxis((axis) => (partAt(size, face, cell)[axis] + (NORMALS[face][axis] + 1 - size[axis]) / 2) * cellSize[axis]);
  const tagPoints = faces.map((face) => byAxis((axis) => NORMALS[face][axis] * (half[axis] + STAND_OFF * unit)));
  const framed = figuresOf(kit, framesBoth && neighbour ? [subject, neighbour] : [subject]);
  const room = new Box3()
    .setFromPoints([new Vector3(...half), new Vector3(...half).negate()])
    .expandByVector((isFlat ? FLAT_MARGIN : MARGIN).clone().multiplyScalar(unit));
  for (const figure of framed) room.union(boxOf(figure));
  return (
    <section className="bench" aria-label="Stage">
      <Viewport label={`${subject.module} in its cell`}>
        <Orbit box={room} />
        <Assembly kit={baked} placed={neighbour ? [subject, neighbour] : [subject]} />
        {faces.flatMap((face) =>
          [...labels[face].entries()].map(([cell, label]) => (
            <Gizmo
              key={face + cell}
              face={face}
              label={label}
              position={onFaceAt(face, cell)}
              isChosen={face === chosen.face && cell === (chosen.cell ?? cell)}
              isBare={face === chosen.face ? neighbour !== undefined : cellCount(size) > FEW_CELLS}
              onClick={() => onFace(face, labels[face].length > 1 ? cell : undefined)}
            />
          )),
        )}
        <TagPlacer points={tagPoints} radius={RADIUS * unit} tags={tags} />
      </Viewport>
      <fieldset ref={tags} className="face-tags" aria-label="Faces on the stage" hidden={!hasWebGL}>
        {faces.map((face) => (
          <button
            key={face}
            type="button"
            className="face-tag row"
            aria-pressed={face === chosen.face}
            data-covered={face === chosen.face && neighbour !== undefined}
            onClick={() => onFace(face)}
          >
            <span className="muted">{capitalised(face)} </span>
            {labels[face].length > 0 ? <SocketSummary labels={labels[face]} face={face} /> : 'inner'}
          </button>
        ))}
      </fieldset>
      {children}
    </section>
  );
}
