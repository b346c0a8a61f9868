import type { ReactNode } from 'react';
import type { ProposedShape } from '#kit';

/** An outline lower than this part of its face is drawn stretched, or a kerb would be no more than a line. */
const LOW = 0.3;

/** A face's outline in its square, in the colours that it has on the model. */
export function ProfileFigure({ shape, upright }: { shape: ProposedShape; upright: boolean }): ReactNode {
  const { lines, probes, solid } = shape.profile;
  const height = Math.max(0.01, ...lines.flatMap(({ from, to }) => [from[1] + 0.5, to[1] + 0.5]));
  const stretch = upright && lines.length > 0 && height < LOW ? Math.round(0.45 / height) : 1;
  const place = ([right, up]: number[]): number[] => [50 + 100 * right, 100 - 100 * (up + 0.5) * stretch];
  const strokes = lines.map(({ from, to }) => `M${place(from)}L${place(to)}`);
  // What lies under a surface that faces up is matter, less what lies under one that faces down.
  const matter = lines.map(({ from, to }, at) => `${strokes[at]}L${place([to[0], -0.5])}L${place([from[0], -0.5])}Z`);
  const dots = probes.map(({ at, normal, colour }) => {
    const [x, y] = place(at);
    const fill = `rgb(${colour.map((part) => Math.round(255 * part)).join(' ')})`;
    return <circle key={`${x} ${y} ${normal}`} cx={x - 3.5 * normal[0]} cy={y + 3.5 * normal[1]} r={3} fill={fill} />;
  });
  return (
    <svg className="profile" viewBox="-6 -6 112 112" aria-hidden>
      <rect className={solid ? 'matter' : 'face'} width={100} height={100} />
      {upright && <path className="matter" d={matter.join('')} />}
      {dots}
      <path className="outline" d={strokes.join('')} />
      {lines.length === 0 && (
        <text className="blank" x={50} y={56}>
          {solid ? 'solid' : 'air'}
        </text>
      )}
      {stretch > 1 && (
        <text x={96} y={16}>
          ↕{stretch}×
        </text>
      )}
    </svg>
  );
}
