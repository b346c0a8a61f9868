import { Eraser, FolderOpen } from 'lucide-react';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { levelsOfRows, rowsOfPixels, WHITE } from '#model';
import { type Control, FileInput, IconButton, pickFiles, Segmented } from '../../ui/index.ts';

const SHADES = [
  { value: WHITE, label: 'White' },
  { value: Math.ceil(WHITE / 2), label: 'Grey' },
  { value: 0, label: 'Black' },
];

/** The brush's radius, as a part of the image's width. */
const BRUSH = 1 / 16;

type Point = [x: number, z: number];

/** The rows with a stroke of the brush from one point to another, in pixels. */
function withLine(rows: string[], [fromX, fromZ]: Point, [toX, toZ]: Point, shade: number): string[] {
  const [runX, runZ] = [toX - fromX, toZ - fromZ];
  const radius = Math.max(Math.SQRT1_2, BRUSH * rows[0].length);
  const isUnderBrush = (x: number, z: number): boolean => {
    const along = Math.max(0, Math.min(1, (x * runX + z * runZ) / (runX * runX + runZ * runZ || 1)));
    return Math.hypot(x - along * runX, z - along * runZ) <= radius;
  };
  return rows.map((row, z) =>
    [...row].map((digit, x) => (isUnderBrush(x + 0.5 - fromX, z + 0.5 - fromZ) ? shade.toString(16) : digit)).join(''),
  );
}

function draw(canvas: HTMLCanvasElement | null, rows: string[]): void {
  const context = canvas?.getContext('2d');
  if (!context) return;
  const pixels = levelsOfRows(rows).flatMap((row) =>
    row.flatMap((level) => [...Array(3).fill((255 * level) / WHITE), 255]),
  );
  context.putImageData(new ImageData(Uint8ClampedArray.from(pixels), rows[0].length), 0, 0);
}

async function rowsOfFile(file: File): Promise<string[]> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not an image that this browser can read.`);
  });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  return rowsOfPixels(context.getImageData(0, 0, width, height));
}

/** An area's image, to paint on or to take from a file. A stroke changes the recipe when it ends. */
export function ImageField({ label, value, onChange }: Control<string[]>): ReactNode {
  const [shade, setShade] = useState(WHITE);
  const [stroke, setStroke] = useState<{ rows: string[]; end: Point }>();
  const rows = stroke?.rows ?? value;
  const [width, height] = [rows[0].length, rows.length];

  function paint({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const end: Point = [((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height];
    setStroke((before) => ({ rows: withLine(before?.rows ?? value, before?.end ?? end, end, shade), end }));
  }

  function endStroke(): void {
    if (stroke) onChange(stroke.rows);
    setStroke(undefined);
  }

  return (
    <>
      <div className="row">
        <Segmented label="Shade" options={SHADES} value={shade} onChange={setShade} />
        <IconButton
          icon={Eraser}
          label="Clear the image"
          onClick={() => onChange(rows.map((row) => '0'.repeat(row.length)))}
        />
        <IconButton icon={FolderOpen} label="Open an image" onClick={() => pickFiles('image')} />
        <FileInput purpose="image" onChoose={async ([file]) => onChange(await rowsOfFile(file))} />
      </div>
      <canvas
        className="area-image"
        aria-label={label}
        width={width}
        height={height}
        ref={(canvas) => draw(canvas, rows)}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          paint(event);
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && paint(event)}
        onLostPointerCapture={endStroke}
      />
    </>
  );
}
