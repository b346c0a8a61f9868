import { Line3, Matrix4, Plane, Triangle, Vector3 } from 'three';
import { gridOf } from '#model';

/** In cells: how near a face counts as on it, and how wide a seam may be. */
const ON_FACE = 0.001;
const TOLERANCE = 0.005;

function trianglesOf(piece) {
  const triangles = [];
  piece.traverse((node) => {
    const matrix = new Matrix4().fromArray(node.getWorldMatrix());
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const positions = primitive.getAttribute('POSITION');
      const points = [...primitive.getIndices().getArray()].map((index) =>
        new Vector3(...positions.getElement(index, [])).applyMatrix4(matrix).toArray(),
      );
      for (let first = 0; first < points.length; first += 3) triangles.push(points.slice(first, first + 3));
    }
  });
  return triangles;
}

/** For each face, the edges and triangles that lie in it once posed, in cells and measured from its middle. */
function imprintsOf(triangles, table, { size = [1, 1, 1], part = [0, 0, 0], mirrored }, turn) {
  const grid = gridOf(table);
  const [scale, pivot, centre] = [grid.scaleOf(table.cellSize), grid.middleOf(size).with(1, 0), grid.centre(part)];
  const inCell = (point) => point.map((value, axis) => value / scale[axis] + pivot[axis] - centre[axis]);
  const posed = triangles.map((points) =>
    points.map((point) => new Vector3(...grid.posePoint(inCell(point), { turn, mirrored }))),
  );
  return grid.faces.map((face) => {
    const [middle, normal] = [new Vector3(...grid.faceCentre(face)), new Vector3(...grid.normal(face))];
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, middle);
    const flatten = (point) =>
      plane
        .projectPoint(point, new Vector3())
        .sub(middle)
        .toArray()
        .map((value) => Math.round(value * 1e4) / 1e4);
    const marks = posed
      .map((points) => points.filter((point) => Math.abs(plane.distanceToPoint(point)) < ON_FACE).map(flatten))
      .filter((points) => points.length > 1);
    return JSON.stringify(marks.map((points) => points.sort()).sort());
  });
}

const vectorsOf = (imprint) => JSON.parse(imprint).map((points) => points.map((point) => new Vector3(...point)));

/** Whether every surface that ends in one imprint rests on an edge or a triangle of the other. */
function isCovered(imprint, by) {
  const covers = vectorsOf(by).map((points) => (points.length === 2 ? new Line3(...points) : new Triangle(...points)));
  const nearest = (cover, spot) =>
    cover instanceof Line3
      ? cover.closestPointToPoint(spot, true, new Vector3())
      : cover.closestPointToPoint(spot, new Vector3());
  return vectorsOf(imprint)
    .filter((points) => points.length === 2)
    .flatMap(([from, to]) => [0, 0.25, 0.5, 0.75, 1].map((part) => from.clone().lerp(to, part)))
    .filter((spot) => spot.toArray().every((value) => Math.abs(value) < 0.5 + ON_FACE))
    .every((spot) => covers.some((cover) => nearest(cover, spot).distanceTo(spot) < TOLERANCE));
}

/**
 * The pairs that the table allows although their meshes part at the face between them, in any turn or alternative.
 * It looks at geometry alone, and never at a socket.
 */
export function openSeams(table, models) {
  const pieces = models.getRoot().listScenes()[0].listChildren();
  const triangles = new Map(pieces.map((piece) => [piece.getName(), trianglesOf(piece)]));
  const ids = new Map();
  const idOf = (imprint) => ids.get(imprint) ?? ids.set(imprint, ids.size).size - 1;
  const looks = table.prototypes.map((prototype) =>
    [prototype, ...(prototype.alternatives ?? [])].flatMap(({ model }) =>
      prototype.turns.map((turn) => imprintsOf(triangles.get(model) ?? [], table, prototype, turn).map(idOf)),
    ),
  );
  const imprints = [...ids.keys()];
  const verdicts = new Map();
  const joins = (a, b) => {
    const key = a * imprints.length + b;
    if (!verdicts.has(key))
      verdicts.set(key, isCovered(imprints[a], imprints[b]) && isCovered(imprints[b], imprints[a]));
    return verdicts.get(key);
  };
  const { faces, oppositeNumbers } = gridOf(table);
  const { boundary: { bottom, top } = {}, between } = table.rules;
  const shareALayer = (a, b) =>
    [bottom, between, top].some((tiles) => !tiles || (tiles.includes(a) && tiles.includes(b)));
  const mayStack = (upper) =>
    table.recipe.size[1] > 1 && [between, top].some((tiles) => !tiles || tiles.includes(upper));
  const seams = new Set();
  for (const [direction, lists] of Object.entries(table.rules.allowed)) {
    const face = faces.indexOf(direction);
    for (const [a, list] of lists.entries()) {
      if (!table.prototypes[a].sockets[direction]) continue;
      for (const b of list.filter((other) => (direction === 'top' ? mayStack(other) : shareALayer(a, other))))
        if (!looks[a].every((one) => looks[b].every((other) => joins(one[face], other[oppositeNumbers[face]]))))
          seams.add(
            [a, b]
              .map((tile) => table.prototypes[tile].module)
              .sort()
              .join(' and '),
          );
    }
  }
  return [...seams];
}
