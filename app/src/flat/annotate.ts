import type { Extent } from '#image';
import { candidatesOf, cellPlace, type Vec3 } from '#model';
import { useRun } from '../world/run/store.ts';
import { useSettings } from '../world/settings/store.ts';
import { depthOf } from './aspect.ts';
import type { Mosaic, Viewpoint } from './mosaic.ts';

/** In CSS pixels, how wide a tile must be to hold its number of candidates, and the labels of its sockets. */
const [LEAST_NUMBERED, LEAST_LABELLED] = [22, 48];

/** Writes and outlines over a painted map: open cells, sockets, the last cell and the one where a run failed. */
export function annotate(context: CanvasRenderingContext2D, mosaic: Mosaic, viewpoint: Viewpoint): void {
  const { columns, rows, table, tiling, grid } = mosaic;
  const { left, top, scale } = viewpoint;
  const tile = [scale[0], scale[1] * depthOf(grid)];
  const { openCells, lastCell, mode, enableDebugLines } = useSettings.getState();
  const { ending, last } = useRun.getState();
  const screen: Extent = [context.canvas.width, context.canvas.height];
  const pen = (share: number, fillStyle: string): void => {
    const font = `${share * Math.min(...tile)}px ${getComputedStyle(context.canvas).fontFamily}`;
    Object.assign(context, { font, fillStyle, textAlign: 'center', textBaseline: 'middle' });
  };
  const outline = (at: Vec3, strokeStyle: string): void => {
    Object.assign(context, { strokeStyle, lineWidth: 2 * devicePixelRatio });
    context.beginPath();
    for (const [x, , z] of grid.floorOf(at)) context.lineTo(left + x * scale[0], top + z * scale[1]);
    context.closePath();
    context.stroke();
  };

  if (openCells && ending?.status !== 'solved' && tile[0] >= LEAST_NUMBERED * devicePixelRatio) {
    pen(0.36, '#ffffffb0');
    mosaic.forEachShown(viewpoint, screen, (value, x, y) => {
      if (value < 0 && candidatesOf(value) < table.rules.weights.length / 2)
        context.fillText(String(candidatesOf(value)), x + tile[0] / 2, y + tile[1] / 2);
    });
  }
  if (enableDebugLines && tile[0] >= LEAST_LABELLED * devicePixelRatio) {
    pen(0.18, '#fff');
    Object.assign(context, { strokeStyle: '#000', lineWidth: 3 * devicePixelRatio, lineJoin: 'round' });
    mosaic.forEachShown(viewpoint, screen, (value, x, y) => {
      for (const side of value < 0 ? [] : grid.sides) {
        const [east, , south] = grid.normal(side);
        const label = tiling.looks[value].prototype.sockets?.[side] ?? '';
        const text = [label, x + tile[0] * (0.5 + 0.28 * east), y + tile[1] * (0.5 + 0.3 * south)] as const;
        context.strokeText(...text);
        context.fillText(...text);
      }
    });
  }
  if (lastCell && mode !== 'instant' && !ending && last >= 0) outline(cellPlace([columns, 1, rows], last), '#ff8a1e');
  if (ending && 'at' in ending && ending.at) outline(ending.at, '#e5261f');
}
