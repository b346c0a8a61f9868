import fc from 'fast-check';
import { Box3, PerspectiveCamera, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { Run, tableOf } from '#solver3d';
import { frame } from '../src/world/camera/framing.ts';
import { Board } from '../src/world/run/board.ts';
import { OUTSET, Timeline } from '../src/world/run/timeline.ts';
import { CHEAPEST, Pace } from '../src/world/stage/pace.ts';

it('steps back and forth through exactly the states of a run, repairs included', () => {
  const others = [0, 1, 2].map((tile) => [0, 1, 2].filter((other) => other !== tile));
  const table = tableOf({ weights: [1, 1, 1], allowed: { east: others, top: others, south: others } });
  const ways = fc.array(fc.constantFrom(1, 1, -1), { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(fc.nat(), ways, (seed, moves) => {
      const board = new Board(table, new Uint8Array());
      const timeline = new Timeline(board);
      const run = new Run(table, { size: [5, 3, 5], seed });
      const states: number[][] = [];
      const advance = (steps: number) => {
        run.advance(steps);
        timeline.apply(run.frame());
        timeline.mark({ ...OUTSET, last: states.length }, steps === 1);
        states.push([...board.values]);
      };
      timeline.begin(run);
      advance(0);
      let now = 0;
      for (const move of moves) {
        now = Math.max(0, now + move);
        if (move < 0) timeline.back();
        else if (timeline.hasFuture) timeline.forward();
        else advance(1);
        expect([[...board.values], timeline.moment.last]).toEqual([states[now], now]);
        expect(board.decided).toBe(states[now].filter((value) => value >= 0).length);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

it('frames any box so that it is centred and just fits', () => {
  const side = fc.integer({ min: 1, max: 300 });
  fc.assert(
    fc.property(fc.tuple(side, side, side), fc.constantFrom(0.5, 1, 2.2), (size, aspect) => {
      const camera = new PerspectiveCamera(30, aspect);
      const { position, target } = frame(camera, [new Box3(new Vector3(), new Vector3(...size))], { x: 0.8, y: 0.8 });
      camera.position.copy(position);
      camera.lookAt(target);
      camera.updateMatrixWorld();
      const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
        new Vector3(...size.map((side, axis) => side * ((bits >> axis) & 1))).project(camera),
      );
      expect(Math.max(...corners.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toBeCloseTo(0.8);
      const heights = corners.map(({ y }) => y);
      expect(Math.max(...heights) + Math.min(...heights)).toBeCloseTo(0, 1);
    }),
    { seed: 1 },
  );
});

it('steps quality down on slow frames, but not for a hiccup', () => {
  const pace = new Pace(false);
  for (const milliseconds of [900, 200, 16, 16, 300, 16]) pace.record(milliseconds);
  expect(pace.finish).toBe('fine');
  for (let count = 0; count < 4; count++) pace.record(120);
  expect(pace.finish).toEqual({ draftScale: 1 });
  for (let count = 0; count < 50; count++) pace.record(120);
  expect(pace.finish).toBe(CHEAPEST);
});
