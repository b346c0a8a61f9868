import { OrthographicCamera, Scene, Vector3, WebGLRenderer } from 'three';
import type { Pieces } from '#scene';
import { coalesce } from '../../project/coalesce.ts';
import { assemble, type Figure, frame, workLights } from './figures.ts';

/** A picture that is wanted on a 2D canvas. */
interface Order {
  canvas: HTMLCanvasElement;
  figures: Figure[];
  pieces: Pieces;
}

/** Pictures are drawn so many to a sheet, since fetching one from the graphics card costs more than drawing it. */
const SHEET = 12;

const orders = new Set<Order>();
const camera = new OrthographicCamera();
const lights = workLights();
let renderer: WebGLRenderer | undefined;

/** From the south-east, but more across the line between two modules, so that neither hides the other. */
function viewpoint([first, second = first]: Figure[]): Vector3 {
  const [x, y, z] = first.centre.map((value, axis) => Math.abs(value - second.centre[axis]));
  if (x === z) return new Vector3(0.85, y > 0 ? 0.5 : 0.85, 1);
  return x > z ? new Vector3(0.42, 0.8, 1) : new Vector3(1, 0.8, 0.42);
}

async function shoot(gl: WebGLRenderer, sheet: Order[]): Promise<void> {
  const slot = Math.max(...sheet.map(({ canvas }) => canvas.width));
  const height = Math.max(...sheet.map(({ canvas }) => canvas.height));
  gl.setSize(slot * sheet.length, height, false);
  gl.clear();
  for (const [index, { canvas, figures, pieces }] of sheet.entries()) {
    const assembly = assemble(figures, pieces);
    frame(camera, assembly, viewpoint(figures), canvas.width / canvas.height);
    gl.setViewport(index * slot, height - canvas.height, canvas.width, canvas.height);
    gl.render(new Scene().add(lights, assembly), camera);
  }
  const picture = await createImageBitmap(gl.domElement);
  for (const [index, { canvas }] of sheet.entries()) {
    const context = canvas.getContext('2d');
    context?.clearRect(0, 0, canvas.width, canvas.height);
    context?.drawImage(picture, -index * slot, 0);
  }
  picture.close();
}

function startRenderer(): WebGLRenderer {
  const gl = new WebGLRenderer({ alpha: true, antialias: true });
  gl.autoClear = false;
  gl.domElement.addEventListener('webglcontextrestored', work);
  return gl;
}

const work = coalesce(async () => {
  // The page gets a turn between sheets, and more orders arrive in it.
  await new Promise((resolve) => setTimeout(resolve));
  renderer ??= startRenderer();
  if (orders.size === 0 || renderer.getContext().isContextLost()) return;
  const sheet = [...orders].slice(0, SHEET);
  for (const order of sheet) orders.delete(order);
  work();
  await shoot(renderer, sheet);
});

/** Draws figures on a canvas soon, with the one WebGL context that all thumbnails share. Returns the way to cancel. */
export function photograph(order: Order): () => void {
  orders.add(order);
  work();
  return () => orders.delete(order);
}
