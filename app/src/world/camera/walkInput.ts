import { type Camera, MathUtils } from 'three';
import type { WalkerInput } from '#scene';

const RADIANS_PER_PIXEL = 0.0025;
const RADIANS_PER_SECOND = 2;
const STEEPEST = 1.5;

/** Keys by their place on the keyboard, so that any layout walks alike. */
const KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA'],
  right: ['KeyD'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  run: ['ShiftLeft', 'ShiftRight'],
  jump: ['Space'],
};

const WALKING_KEYS = new Set(Object.values(KEYS).flat());

/** The keys that are held while walking or flying, and the turning of the head. */
export class WalkInput {
  private readonly held = new Set<string>();

  constructor(private readonly camera: Camera) {}

  get isIdle(): boolean {
    return this.held.size === 0;
  }

  get wishes(): WalkerInput {
    return {
      forward: this.holds('forward') - this.holds('back'),
      right: this.holds('right') - this.holds('left'),
      run: this.holds('run') > 0,
      jump: this.holds('jump') > 0,
    };
  }

  /** Turns the head as far as the keys do in this many seconds. */
  turn(seconds: number): void {
    this.camera.rotation.y += (this.holds('turnLeft') - this.holds('turnRight')) * RADIANS_PER_SECOND * seconds;
  }

  /** Listens until the signal aborts. A click captures the pointer; where that is refused, dragging looks round. */
  listen(canvas: HTMLElement, wake: () => void, signal: AbortSignal): void {
    const press = (event: KeyboardEvent): void => {
      const isForOthers = event.ctrlKey || event.metaKey || (event.target as Element).closest('input, select, dialog');
      if (isForOthers || !WALKING_KEYS.has(event.code)) return;
      event.preventDefault();
      this.held.add(event.code);
      wake();
    };
    const point = ({ buttons, movementX, movementY }: PointerEvent): void => {
      if (!buttons && document.pointerLockElement !== canvas) return;
      const { rotation } = this.camera;
      rotation.y -= movementX * RADIANS_PER_PIXEL;
      rotation.x = MathUtils.clamp(rotation.x - movementY * RADIANS_PER_PIXEL, -STEEPEST, STEEPEST);
      wake();
    };
    addEventListener('keydown', press, { signal });
    addEventListener('keyup', ({ code }) => this.held.delete(code), { signal });
    addEventListener('blur', () => this.held.clear(), { signal });
    canvas.addEventListener('pointermove', point, { signal });
    canvas.addEventListener('click', () => Promise.allSettled([canvas.requestPointerLock()]), { signal });
    signal.addEventListener('abort', () => document.exitPointerLock());
  }

  private holds(action: keyof typeof KEYS): number {
    return Number(KEYS[action].some((code) => this.held.has(code)));
  }
}
