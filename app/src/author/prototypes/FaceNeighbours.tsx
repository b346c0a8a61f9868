import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Face, gridOf, type Prototype } from '#model';
import { useProject } from '../../project/store.ts';
import { capitalised, counted, listFaces } from '../../ui/index.ts';
import { allowedPrototypes } from '../fit/neighbours.ts';
import { Card } from '../parts/Card.tsx';
import { Cards } from '../parts/Cards.tsx';
import { SocketChip } from '../parts/SocketChip.tsx';
import { placePrototype, variantWords } from './variant.ts';

interface FaceNeighboursProps {
  tile: number;
  chosen: Face;
  onChoose(face: Face): void;
  onGlimpse(glimpse?: { face: Face; prototype: Prototype }): void;
  onVisit(tile: number): void;
}

/** A line for each face of a prototype; the chosen one lies open, with all that may stand there. */
export function FaceNeighbours({ tile, chosen, onChoose, onGlimpse, onVisit }: FaceNeighboursProps): ReactNode {
  const { baked, table } = useProject();
  const subject = table.prototypes[tile];
  const grid = gridOf(table);
  return listFaces(grid).map((face) => {
    const tiles = allowedPrototypes(table, tile, face);
    const label = subject.sockets?.[face];
    return (
      <section key={face} className="face-fold" aria-label={`${capitalised(face)} neighbours`}>
        <button type="button" className="row" aria-expanded={face === chosen} onClick={() => onChoose(face)}>
          <ChevronRight aria-hidden />
          <strong>{capitalised(face)} </strong>
          <span className="grow row">{label ? <SocketChip label={label} face={face} /> : 'inner'}</span>
          <span className="muted"> {counted(tiles.length, 'neighbour')}</span>
        </button>
        {face === chosen && (
          <Cards items={tiles} keyOf={Number}>
            {(other, tabIndex) => {
              const prototype = table.prototypes[other];
              return (
                <Card
                  placed={[placePrototype(baked, subject), placePrototype(baked, prototype, face)]}
                  caption={prototype.module}
                  note={variantWords(grid, prototype)}
                  tabIndex={tabIndex}
                  onClick={() => onVisit(other)}
                  onPointerEnter={() => onGlimpse({ face, prototype })}
                  onPointerLeave={() => onGlimpse()}
                />
              );
            }}
          </Cards>
        )}
      </section>
    );
  });
}
