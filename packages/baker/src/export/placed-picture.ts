import { type Grid, type Transform, turnPoint, type Vec3 } from '#model';
import { blankPicture, type Extent, type Picture, resized } from '../io/image/picture.ts';
import { extentOfCells } from '../io/image/sheet.ts';

/** A picture of all a module's cells, with a piece in its place among them. The offset is in cells. */
export function placedPicture(
  grid: Grid,
  picture: Picture,
  size: Vec3,
  tileSize: Extent,
  { offset, rotation, scale }: Required<Transform>,
): Picture {
  const target = blankPicture(...extentOfCells(grid, size, tileSize));
  // Like any image, a piece covers at least a tile until it is scaled.
  const piece = resized(picture, [Math.max(picture.width, tileSize[0]), Math.max(picture.height, tileSize[1])]);
  const [{ min, max }, middle] = [grid.bounds(size), grid.middleOf(size)];
  const [across, down] = [target.width / (max[0] - min[0]), target.height / (max[2] - min[2])];
  for (const index of target.pixels.keys()) {
    const east = min[0] + ((index % target.width) + 0.5) / across - middle[0] - offset[0];
    const south = min[2] + (Math.floor(index / target.width) + 0.5) / down - middle[2] - offset[2];
    const [x, , z] = turnPoint([east / scale, 0, south / scale], (-rotation * Math.PI) / 180);
    const [column, row] = [Math.floor(x * across + piece.width / 2), Math.floor(z * down + piece.height / 2)];
    if (column >= 0 && column < piece.width && row >= 0 && row < piece.height)
      target.pixels[index] = piece.pixels[row * piece.width + column];
  }
  return target;
}
