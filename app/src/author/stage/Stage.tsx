import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useRef } from 'react';
import { Vector3 } from 'three';
import { byAxis, FACES, type Face, NORMALS, posePoint, type Vec3 } from '#model';
import { useProject } from '../../project/store.ts';
import { partAt, type Spot, sizeOf } from '../edits/spots.ts';
import { SocketSummary } from '../parts/SocketChip.tsx';
import { COMPASS, capitalised } from '../parts/words.ts';
import { Assembly } from './Assembly.tsx';
import type { Placed } from './figures.ts';
import { Gizmo, STAND_OFF } from './Gizmo.tsx';
import { Orbit } from './Orbit.tsx';
import { Viewport } from './Viewport.tsx';
import { hasWebGL } from './webgl.ts';
import './stage.css';

/** How far a tag's edge lies from its socket's shape, in pixels. */
const TAG_GAP = 24;

/** Keeps each child of `tags` just outside its point, as seen from the camera. */
function TagPlacer({ points, tags }: { points: Vec3[]; tags: { current: HTMLElement | null } }): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => invalidate());
  useFrame(({ camera, size }) => {
    camera.updateMatrixWorld();
    const middle = new Vector3().project(camera);
    for (const [index, point] of points.entries()) {
      const tag = tags.current?.children[index] as HTMLElement | undefined;
      const { x, y } = new Vector3(...point).project(camera);
      const away = new Vector3((x - middle.x) * size.width, (middle.y - y) * size.height).normalize();
      const left = ((x + 1) * size.width) / 2 + away.x * TAG_GAP;
      const top = ((1 - y) * size.height) / 2 + away.y * TAG_GAP;
      tag?.style.setProperty(
        'translate',
        `calc(${left}px + ${away.x * 50 - 50}%) calc(${top}px + ${away.y * 50 - 50}%)`,
      );
    }
    tags.current?.toggleAttribute('data-placed', true);
  });
  return null;
}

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
  const { cellSize, modules } = useProject(({ kit }) => kit);
  const tags = useRef<HTMLFieldSetElement>(null);
  const unit = Math.max(...cellSize);
  const half = byAxis((axis) => (size[axis] * cellSize[axis]) / 2);
  const onFaceAt = (face: Face, cell: number): Vec3 =>
    byAxis((axis) => (partAt(size, face, cell)[axis] + (NORMALS[face][axis] + 1 - size[axis]) / 2) * cellSize[axis]);
  const tagPoints = COMPASS.map((face) => byAxis((axis) => NORMALS[face][axis] * (half[axis] + STAND_OFF * unit)));
  const corner = (sign: number): Vec3 => {
    const own = byAxis((axis) => half[axis] + 0.27 * unit);
    if (!framesBoth || !neighbour?.at) return byAxis((axis) => sign * own[axis]);
    const { at, module, turn = 0 } = neighbour;
    const span = posePoint(sizeOf(modules[module]), { turn });
    return byAxis((axis) => sign * Math.max(own[axis], (sign * at[axis] + Math.abs(span[axis]) / 2) * cellSize[axis]));
  };
  return (
    <section className="bench" aria-label="Stage">
      <Viewport label={`${subject.module} in its cell`}>
        <Orbit min={corner(-1)} max={corner(1)} />
        <Assembly placed={neighbour ? [subject, neighbour] : [subject]} />
        {FACES.flatMap((face) =>
          [...labels[face].entries()].map(([cell, label]) => (
            <Gizmo
              key={face + cell}
              face={face}
              label={label}
              position={onFaceAt(face, cell)}
              isChosen={face === chosen.face && cell === (chosen.cell ?? cell)}
              isCovered={face === chosen.face && neighbour !== undefined}
              onClick={() => onFace(face, labels[face].length > 1 ? cell : undefined)}
            />
          )),
        )}
        <TagPlacer points={tagPoints} tags={tags} />
      </Viewport>
      <fieldset ref={tags} className="face-tags" aria-label="Faces on the stage" hidden={!hasWebGL}>
        {COMPASS.map((face) => (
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
