import {
  BackSide,
  Box3,
  BoxGeometry,
  DirectionalLight,
  EdgesGeometry,
  FrontSide,
  Group,
  HemisphereLight,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  type OrthographicCamera,
  Vector3,
} from 'three';
import { type Kit, pieceName } from '#baker';
import { byAxis, type Pose, posePoint, type Vec3 } from '#model';
import type { Pieces } from '#scene';
import { sizeOf } from '../edits/spots.ts';

/** A module in a pose, with the middle of its box `at` so many cells from the origin. */
export interface Placed extends Partial<Pose> {
  module: string;
  at?: Vec3;
  /** Shows this piece in place of the module's own. */
  piece?: string;
}

/** All that it takes to draw a placed module, as plain data: equal figures make equal pictures. */
export interface Figure extends Required<Pose> {
  piece?: string;
  centre: Vec3;
  extent: Vec3;
  /** Where the piece's origin lies from the centre, before posing. */
  origin: Vec3;
}

/** Modules that the kit lacks are left out. */
export function figuresOf({ modules, cellSize, pivot }: Kit, placed: Placed[]): Figure[] {
  return placed
    .filter(({ module }) => Object.hasOwn(modules, module))
    .map(({ module: name, turn = 0, mirrored = false, at = [0, 0, 0], piece }) => {
      const module = modules[name];
      const extent = byAxis((axis) => sizeOf(module)[axis] * cellSize[axis]);
      const drop = pivot === 'bottom' ? extent[1] / 2 : 0;
      const origin = byAxis((axis) => (module.offset?.[axis] ?? 0) - (axis === 1 ? drop : 0));
      const centre = byAxis((axis) => at[axis] * cellSize[axis]);
      return { piece: piece ?? pieceName(module), turn, mirrored, centre, extent, origin };
    });
}

/** The cells that a figure fills. */
export function boxOf(figure: Figure): Box3 {
  const size = posePoint(figure.extent, figure).map(Math.abs);
  return new Box3().setFromCenterAndSize(new Vector3(...figure.centre), new Vector3(...size));
}

const BOX_EDGES = new EdgesGeometry(new BoxGeometry());
// Drawn first and left out of the depth buffer, so that no line crosses a model.
const OWN_LINES = new LineBasicMaterial({ color: '#808592', depthWrite: false });
const NEIGHBOUR_LINES = new LineBasicMaterial({ color: '#c9944b', depthWrite: false });

/** An open mesh would vanish when seen from behind. */
const BACKS = new MeshLambertMaterial({
  color: '#9097a6',
  side: BackSide,
  polygonOffset: true,
  polygonOffsetFactor: 2,
  polygonOffsetUnits: 2,
});

/** Each figure within the outline of its cells. The first is the subject, and the rest are marked as its neighbours. */
export function assemble(figures: Figure[], pieces: Pieces, isOutlined = true): Group {
  const assembly = new Group();
  for (const [index, { piece, turn, mirrored, centre, extent, origin }] of figures.entries()) {
    const outline = new LineSegments(BOX_EDGES, index === 0 ? OWN_LINES : NEIGHBOUR_LINES);
    outline.scale.set(...extent);
    outline.renderOrder = -1;
    outline.visible = isOutlined;
    const posed = new Group().add(outline);
    posed.position.set(...centre);
    posed.rotation.y = (turn * Math.PI) / 2;
    posed.scale.x = mirrored ? -1 : 1;
    if (piece !== undefined) {
      const model = pieces.object(piece);
      for (const { geometry, material } of pieces.surfaces(piece))
        if (material.side === FrontSide && !material.transparent && !material.alphaTest)
          model.add(new Mesh(geometry, BACKS));
      model.position.set(...origin);
      posed.add(model);
    }
    assembly.add(posed);
  }
  return assembly;
}

/** Even light that keeps a model's own colours, and gives each side of a box another shade. */
export function workLights(): Group {
  const key = new DirectionalLight('#fff6e8', 2.1);
  key.position.set(0.25, 1, 0.8);
  const back = new DirectionalLight('#dfe8ff', 0.8);
  back.position.set(-0.8, -0.2, -0.5);
  return new Group().add(new HemisphereLight('#ffffff', '#8f8a85', 1.3), key, back);
}

/** The way to the camera that the gallery and the stage share, so that a face lies in the same corner of both. */
export const SOUTH_EAST = new Vector3(0.85, 0.8, 1);

/** What stands outside a framed box is still drawn, up to this many times its size away. */
const DEPTH = 8;

/** Has the camera look along `-from` at all of a box, in a picture of this shape. */
export function frame(camera: OrthographicCamera, box: Box3, from: Vector3, aspect: number): void {
  const centre = box.getCenter(new Vector3());
  const reach = box.getSize(new Vector3()).length();
  camera.position.copy(from).setLength(reach).add(centre);
  camera.lookAt(centre);
  camera.updateMatrixWorld();
  const { max } = box.clone().applyMatrix4(camera.matrixWorldInverse);
  const top = 1.04 * Math.max(max.y, max.x / aspect);
  Object.assign(camera, {
    top,
    bottom: -top,
    right: top * aspect,
    left: -top * aspect,
    near: -DEPTH * reach,
    far: DEPTH * reach,
  });
  camera.updateProjectionMatrix();
}
