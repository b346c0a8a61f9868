import type { KitFiles } from '../bundled.ts';
import { buildSample } from '../drawing/sample.ts';

const picture = `
  ......................
  ......-------.........
  ....---sssss---.......
  ...--sssgggsss--......
  ..--ssgggggggss-......
  ..-ssggtgggggss--.....
  ..-sggggggtgggss----..
  ..-sgggggggggggssss--.
  ..-ssggtggggggggggss-.
  ..--ssgggggggtgggggs-.
  ...--ssggggggggggggs-.
  ....--ssgggsssggggss-.
  .....--sssss-ssssss--.
  ......--------------..
  ......................
  ......................
`;

export default (): Promise<KitFiles> =>
  buildSample({
    picture,
    colours: { '.': '#23678c', '-': '#4db6c4', s: '#f2dfae', g: '#86b55a', t: '#35704a' },
    size: 3,
    periodic: true,
    recipe: { size: [72, 1, 54] },
  });
