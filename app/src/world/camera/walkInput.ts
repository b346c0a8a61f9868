import { type Camera, MathUtils, Vector2 } from 'three';
import type { WalkerInput } from '#scene';

const RADIANS_PER_PIXEL = 0.0025;
const RADIANS_PER_SECOND = 2;
const STEEPEST = 1.5;
/** How far a finger is pushed for full speed. Pushed twice as far, it runs. */
const STICK_PIXELS = 50;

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

/** The keys that are held while walking or flying, the finger that stands in for them, and the turning of the head. */
export class WalkInput {
  private readonly held = new Set<string>();
  /** How far the finger that moves has been pushed, in `STICK_PIXELS`. */
  private readonly stick = new Vector2();

  constructor(private readonly camera: Camera) {}

  get isIdle(): boolean {
    return this.held.size === 0 && this.stick.length() === 0;
  }

  get wishes(): WalkerInput {
    return {
      forward: this.holds('forward') - this.holds('back') - this.stick.y,
      right: this.holds('right') - this.holds('left') + this.stick.x,
      run: this.holds('run') > 0 || this.stick.length() > 2,
      jump: this.holds('jump') > 0,
    };
  }

  /** Turns the head as far as the keys do in this many seconds. */
  turn(seconds: number): void {
    this.camera.rotation.y += (this.holds('turnLeft') - this.holds('turnRight')) * RADIANS_PER_SECOND * seconds;
  }

  /**
   * Listens until the signal aborts. A click captures the mouse, and dragging looks round without that. A finger on the
   * left half of the picture moves, and one on the right looks round.
   */
  listen(canvas: HTMLElement, wake: () => void, signal: AbortSignal): void {
    const press = (event: KeyboardEvent): void => {
      const isForOthers = event.ctrlKey || event.metaKey || (event.target as Element).closest('input, select, dialog');
      if (isForOthers || !WALKING_KEYS.has(event.code)) return;
      event.preventDefault();
      this.held.add(event.code);
      wake();
    };
    addEventListener('keydown', press, { signal });
    addEventListener('keyup', ({ code }) => this.held.delete(code), { signal });
    addEventListener('blur', () => this.held.clear(), { signal });
    this.followPointers(canvas, wake, signal);
  }

  private followPointers(canvas: HTMLElement, wake: () => void, signal: AbortSignal): void {
    const drags = new Map<number, { from: Vector2; isStick: boolean }>();
    const placeOf = ({ clientX, clientY }: PointerEvent): Vector2 => new Vector2(clientX, clientY);
    const isCaptured = (): boolean => document.pointerLockElement === canvas;
    const press = (event: PointerEvent): void => {
      const isStick = event.pointerType === 'touch' && event.offsetX < canvas.clientWidth / 2;
      drags.set(event.pointerId, { from: placeOf(event), isStick });
    };
    const move = (event: PointerEvent): void => {
      const drag = drags.get(event.pointerId);
      if (isCaptured()) this.look(new Vector2(event.movementX, event.movementY));
      else if (!drag) return;
      else if (drag.isStick) this.stick.subVectors(placeOf(event), drag.from).divideScalar(STICK_PIXELS);
      else {
        this.look(placeOf(event).sub(drag.from));
        drag.from = placeOf(event);
      }
      wake();
    };
    const release = ({ pointerId, pointerType, target }: PointerEvent): void => {
      if (drags.get(pointerId)?.isStick) this.stick.set(0, 0);
      drags.delete(pointerId);
      // Safari on an iPad or an iPhone has no pointer lock, and any browser may refuse it.
      if (pointerType === 'mouse' && target === canvas) void Promise.allSettled([canvas.requestPointerLock?.()]);
    };
    canvas.addEventListener('pointerdown', press, { signal });
    canvas.addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', release, { signal });
    signal.addEventListener('abort', () => isCaptured() && document.exitPointerLock());
  }

  private look({ x, y }: Vector2): void {
    const { rotation } = this.camera;
    rotation.y -= x * RADIANS_PER_PIXEL;
    rotation.x = MathUtils.clamp(rotation.x - y * RADIANS_PER_PIXEL, -STEEPEST, STEEPEST);
  }

  private holds(action: keyof typeof KEYS): number {
    return Number(KEYS[action].some((code) => this.held.has(code)));
  }
}
