import { Eraser, FolderOpen } from 'lucide-react';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { levelsOfRows, rowsOfPixels, WHITE } from '#model';
import { type Control, FileInput, IconButton, pickFiles, Segmented } from '../../ui/index.ts';

const SHADES = [
  { value: WHITE, label: 'White' },
  { value: 10, label: 'Light' },
  { value: 5, label: 'Dark' },
  { value: 0, label: 'Black' },
];

/** The brush's radius, as a part of the image's width. */
const BRUSH = 1 / 16;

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
  const [stroke, setStroke] = useState<string[]>();
  const rows = stroke ?? value;
  const [width, height] = [rows[0].length, rows.length];

  function paint({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const [east, south] = [((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height];
    const isUnderBrush = (x: number, z: number): boolean =>
      Math.hypot(x + 0.5 - east, z + 0.5 - south) <= Math.max(0.7, BRUSH * width);
    setStroke((painted = value) =>
      painted.map((row, z) => [...row].map((digit, x) => (isUnderBrush(x, z) ? shade.toString(16) : digit)).join('')),
    );
  }

  function endStroke(): void {
    if (stroke) onChange(stroke);
    setStroke(undefined);
  }

  return (
    <>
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
    </>
  );
}
