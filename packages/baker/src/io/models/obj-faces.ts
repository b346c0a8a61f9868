// The loader fans every polygon out from its first corner, which fills in arches and other concave shapes. It also
// takes an object for all lines if it has one stray edge. So it is given triangles only.
import type { Vector3 as Point } from 'three';
import { InputError } from '#model';
import { checkCount } from '../../schema/limits.ts';
import { MODEL_LIMITS } from './limits.ts';
import { ShapeUtils, Vector2, Vector3 } from './three.ts';

/** The triangles of a polygon that lies about in a plane, wound as it is. */
function triangulate(points: Point[]): number[][] {
  const normal = new Vector3();
  for (const [at, point] of points.entries()) normal.add(point.clone().cross(points[(at + 1) % points.length]));
  const across = new Vector3(...(Math.abs(normal.x) > Math.abs(normal.y) ? [0, 1, 0] : [1, 0, 0]))
    .cross(normal)
    .normalize();
  const along = normal.normalize().clone().cross(across);
  const flat = points.map((point) => new Vector2(point.dot(across), point.dot(along)));
  const wound = (corners: number[]): number[] =>
    ShapeUtils.isClockWise(corners.map((corner) => flat[corner])) ? corners.toReversed() : corners;
  return ShapeUtils.triangulateShape([...flat], []).map(wound);
}

/** An OBJ's text with each face as triangles, and without its lines and points. Refuses numbers that make no sense. */
export function withTriangles(text: string, path: string): string {
  const vertices: Point[] = [];
  const faces = new Set<string>();
  const lines = text.replace(/\\\r?\n/g, ' ').split(/\r\n?|\n/);
  const changed = lines.map((line, index) => {
    const fault = (what: string): InputError => new InputError(`${path}, line ${index + 1}: ${what}`);
    const [keyword, ...words] = line.replace(/\s#.*/, '').trim().split(/\s+/);
    if (keyword === 'l' || keyword === 'p') return '';
    if (keyword === 'v') {
      const point = words.slice(0, 3).map(Number);
      if (point.length < 3 || !point.every(Number.isFinite))
        throw fault('a vertex needs three numbers, such as 0.5 1 -2.');
      vertices.push(new Vector3(...point));
    }
    if (keyword !== 'f') return keyword.startsWith('v') ? [keyword, ...words].join(' ') : line.replaceAll('\t', ' ');
    checkCount(`${path}, line ${index + 1}`, words.length, 'corners', MODEL_LIMITS.polygonCorners);
    // Vertices count from 1, or back from the latest.
    const points = words
      .map((word) => Number.parseInt(word, 10))
      .map((number) => vertices[number < 0 ? vertices.length + number : number - 1]);
    if (points.length < 3 || !points.every(Boolean))
      throw fault('a face needs three or more of the vertices above it.');
    // Some exporters write each face twice.
    const face = words[0].startsWith('-') ? `${vertices.length} ${words}` : `${words}`;
    if (faces.has(face)) return '';
    faces.add(face);
    const triangles = points.length === 3 ? [[0, 1, 2]] : triangulate(points);
    return triangles.map((corners) => `f ${corners.map((corner) => words[corner]).join(' ')}`).join('\n');
  });
  const triangulated = changed.join('\n');
  if (!/^f /m.test(triangulated)) throw new InputError(`${path}: this is not an OBJ model, or it has no faces.`);
  return triangulated;
}
