import type { Area, ConstraintSpec } from '#model';

const some = (names: string[]): string =>
  names.length > 3 ? `${names.slice(0, 2).join(', ')} and ${names.length - 2} more` : names.join(', ') || 'nothing';

function describeArea({ box, height, radius, noise }: Area): string {
  const bounds = [
    box && `in ${box.size.join('x')} from ${box.at.join(', ')}`,
    height && (height[0] === height[1] ? `in layer ${height[0]}` : `in layers ${height.join(' to ')}`),
    radius && `at radius ${radius.join(' to ')}`,
    noise && `in noise ${noise.min ?? 0} to ${noise.max ?? 1}`,
  ];
  return bounds.filter(Boolean).join(', ') || 'everywhere';
}

/** A constraint in a short sentence. */
export function describe(spec: ConstraintSpec): string {
  switch (spec.type) {
    case 'connected':
      return `All ways are connected${spec.loops === false ? ', without loops' : ''}`;
    case 'path':
      return `A way joins ${spec.cells.map((at) => `(${at.join(', ')})`).join(' and ')}`;
    case 'count': {
      const { min = 0, max } = spec;
      const bounds = max === undefined ? `At least ${min}` : min > 0 ? `${min} to ${max}` : `At most ${max}`;
      return `${bounds} of ${some(spec.modules)}`;
    }
    case 'separation':
      return `${spec.distance} cells between any two of ${some(spec.modules)}`;
    case 'run':
      return `At most ${spec.max} in a row along ${spec.axis} of ${some(spec.modules)}`;
    case 'symmetry':
      return `Mirrored along ${spec.axis}`;
    case 'share':
      return `About ${Math.round(spec.target * 100)}% ${some(spec.modules)}`;
    case 'wrap':
      return `Wraps round along ${some(spec.axes)}`;
    case 'region': {
      const { allow, forbid, weights } = spec;
      const effects = [
        allow && `Only ${some(allow)}`,
        forbid && `No ${some(forbid)}`,
        weights && `Weights of ${some(Object.keys(weights))}`,
      ];
      return `${effects.filter(Boolean).join('; ') || 'Anything'} ${describeArea(spec)}`;
    }
  }
}
