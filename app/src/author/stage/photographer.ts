import { OrthographicCamera, Scene, Vector3, WebGLRenderer } from 'three';
import type { Pieces } from '#scene';
import { assemble, type Figure, frame, workLights } from './figures.ts';

/** A picture that is wanted on a 2D canvas. */
interface Order {
  canvas: HTMLCanvasElement;
  figures: Figure[];
  pieces: Pieces;
}

/** How long pictures are drawn before the page gets a turn. */
const SLICE_MS = 12;

const orders = new Set<Order>();
const camera = new OrthographicCamera();
const lights = workLights();
let renderer: WebGLRenderer | undefined;
let isScheduled = false;

/** From the south-east, but more across the line between two modules, so that neither hides the other. */
function viewpoint([first, second = first]: Figure[]): Vector3 {
  const [x, y, z] = first.centre.map((value, axis) => Math.abs(value - second.centre[axis]));
  if (x === z) return new Vector3(1, y > 0 ? 0.6 : 1, 1);
  return x > z ? new Vector3(0.42, 0.8, 1) : new Vector3(1, 0.8, 0.42);
}

function shoot(gl: WebGLRenderer, { canvas, figures, pieces }: Order): void {
  const { width, height } = canvas;
  const assembly = assemble(figures, pieces);
  frame(camera, assembly, viewpoint(figures), width / height);
  if (gl.domElement.width !== width || gl.domElement.height !== height) gl.setSize(width, height, false);
  gl.render(new Scene().add(lights, assembly), camera);
  const context = canvas.getContext('2d');
  context?.clearRect(0, 0, width, height);
  context?.drawImage(gl.domElement, 0, 0);
}

function startRenderer(): WebGLRenderer {
  const gl = new WebGLRenderer({ alpha: true, antialias: true });
  gl.domElement.addEventListener('webglcontextrestored', schedule);
  return gl;
}

function work(): void {
  isScheduled = false;
  renderer ??= startRenderer();
  const end = performance.now() + SLICE_MS;
  for (const order of orders) {
    if (renderer.getContext().isContextLost()) return;
    if (performance.now() > end) break;
    orders.delete(order);
    shoot(renderer, order);
  }
  if (orders.size > 0) schedule();
}

function schedule(): void {
  if (!isScheduled) setTimeout(work);
  isScheduled = true;
}

/** Draws figures on a canvas soon, with the one WebGL context that all thumbnails share. Returns the way to cancel. */
export function photograph(order: Order): () => void {
  orders.add(order);
  schedule();
  return () => orders.delete(order);
}
