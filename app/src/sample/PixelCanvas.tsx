import { type KeyboardEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Kit } from '#baker';
import { GRIDS, isWithin, pixelOf, type Side, type Vec3 } from '#model';
import type { Drawing } from './drawing.ts';

interface PixelCanvasProps {
  drawing: Drawing;
  modules: Kit['modules'];
  /** `continues` is set for every part of a stroke but its first. */
  onDraw(from: Vec3, to: Vec3, continues: boolean): void;
}

const ARROWS: Record<string, Side> = { ArrowLeft: 'west', ArrowRight: 'east', ArrowUp: 'north', ArrowDown: 'south' };

export function PixelCanvas({ drawing: { size, names }, modules, onDraw }: PixelCanvasProps): ReactNode {
  const [width, , height] = size;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [cursor, setCursor] = useState<Vec3>([0, 0, 0]);
  useLayoutEffect(() => {
    const pixels = Uint32Array.from(names, (name) => pixelOf(modules[name]?.color ?? '#00000000'));
    canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  }, [names, modules, width]);

  function point({ clientX, clientY, currentTarget, pointerId, type }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const at = GRIDS.box.cellAt([
      ((clientX - box.left) / box.width) * width,
      0,
      ((clientY - box.top) / box.height) * height,
    ]);
    const begins = type === 'pointerdown';
    if (begins) currentTarget.setPointerCapture(pointerId);
    if (currentTarget.hasPointerCapture(pointerId)) onDraw(begins ? at : cursor, at, !begins);
    setCursor(at);
  }
  function press(event: KeyboardEvent): void {
    const next = ARROWS[event.key] && GRIDS.box.step(cursor, ARROWS[event.key]);
    if (next && isWithin(size, next)) setCursor(next);
    else if (event.key === 'Enter') onDraw(cursor, cursor, false);
    if (next) event.preventDefault();
  }
  const style = { '--columns': width, '--rows': height, '--column': cursor[0], '--row': cursor[2] };
  return (
    <div className="pixel-canvas" style={style as object}>
      <canvas
        ref={canvas}
        width={width}
        height={height}
        role="img"
        aria-label="The sample. Arrow keys move; Enter draws."
        tabIndex={0}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={press}
      />
    </div>
  );
}
