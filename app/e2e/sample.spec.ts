import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { writePng } from '#image';
import { type GeneratePage, test } from './generate.page.ts';

const RED = 0xff0000ff;

const mapHolds = (app: GeneratePage, pixel: number) =>
  app.canvas.evaluate(
    (canvas: HTMLCanvasElement, wanted) =>
      new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(
        wanted,
      ),
    pixel,
  );

/** Red dots on black. */
function dotsFile(side: number) {
  const path = test.info().outputPath('dots.png');
  const pixels = new Uint32Array(side * side).map((_, at) =>
    at % 4 === 0 && Math.floor(at / side) % 4 === 0 ? RED : 0xff000000,
  );
  writeFileSync(path, writePng({ width: side, height: side, pixels }));
  return path;
}

test('the map follows a stroke on the sample, and one undo takes the stroke back', async ({ app, page }) => {
  await app.open({ kit: 'atolls', size: '48x1x48' });
  await app.until('solved');
  await page.getByLabel('Another colour').fill('#ff0000');
  const { x, y, width, height } = await page.getByRole('img', { name: 'The sample' }).boundingBox();
  await page.mouse.move(x + 1, y + height - 1);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + height - 1, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => mapHolds(app, RED)).toBe(true);
  await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();
  await expect(app.button('#ff0000')).toBeHidden();
});

test('a small bitmap opens as a sample, and a middling one asks what it is', async ({ app, page }) => {
  await app.open({ kit: 'atolls', size: '8x1x8' });
  await app.drop(dotsFile(8));
  await expect(page.getByLabel('Sample width')).toHaveValue('8');
  await expect.poll(() => mapHolds(app, RED)).toBe(true);
  await app.drop(dotsFile(64));
  await app.button('A sample').click();
  await expect(page.getByLabel('Sample width')).toHaveValue('64');
});
