import type { KitFiles } from '../bundled.ts';
import { buildSample } from '../drawing/sample.ts';

const picture = `
  ....................
  .ppppppp.pppppppppp.
  .phhhhhp.pggggggggp.
  .phhhhhp.pggwwwwggp.
  .phhhhhp.pggwwwwggp.
  .ppphhhp.pggwwwwggp.
  ...phhhp.pggggggggp.
  .p.ppppp.pggggggggp.
  .p.......pppppppppp.
  .ppppp..............
  .phhhp.pppppp.ppppp.
  .phhhp.phhhhp.phhhp.
  .phhhp.phhhhp.phhhp.
  .ppppp.pppppp.ppppp.
`;

export default (): Promise<KitFiles> =>
  buildSample({
    picture,
    colours: { '.': '#39404d', p: '#c9c3b4', h: '#d9744f', g: '#7fae5c', w: '#5aa7c7' },
    size: 3,
    periodic: true,
    recipe: { size: [72, 1, 54] },
  });
