import type { WalkerInput } from '#scene';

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

/** The keys that are held, and the pointer's movements, while walking. */
export class WalkInput {
  private readonly held = new Set<string>();

  get isIdle(): boolean {
    return this.held.size === 0;
  }

  /** From -1, to the right, to 1. */
  get turning(): number {
    return this.holds('turnLeft') - this.holds('turnRight');
  }

  get wishes(): WalkerInput {
    return {
      forward: this.holds('forward') - this.holds('back'),
      right: this.holds('right') - this.holds('left'),
      run: this.holds('run') > 0,
      jump: this.holds('jump') > 0,
    };
  }

  /** Listens until the signal aborts. A click captures the pointer; where that is refused, dragging looks round. */
  listen(canvas: HTMLElement, look: (x: number, y: number) => void, wake: () => void, signal: AbortSignal): void {
    const press = (event: KeyboardEvent): void => {
      const isForOthers = event.ctrlKey || event.metaKey || (event.target as Element).closest('input, select, dialog');
      if (isForOthers || !WALKING_KEYS.has(event.code)) return;
      event.preventDefault();
      this.held.add(event.code);
      wake();
    };
    const point = ({ buttons, movementX, movementY }: PointerEvent): void => {
      if (!buttons && document.pointerLockElement !== canvas) return;
      look(movementX, movementY);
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
