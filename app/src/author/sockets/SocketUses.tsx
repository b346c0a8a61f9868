import { SquareDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState, Panel } from '../../ui/index.ts';
import type { spotsOf } from '../edits/spots.ts';
import { Card } from '../parts/Card.tsx';
import { rove } from '../parts/roving.ts';
import { COMPASS } from '../parts/words.ts';
import { reveal } from '../selection.ts';

/** A spot that has some socket. */
export type Use = ReturnType<typeof spotsOf>[number];

/** The modules that use a socket, each with the initials of the faces that do. A click goes there. */
export function SocketUses({ title, uses }: { title: string; uses: Use[] }): ReactNode {
  const modules = [...new Set(uses.map(({ module }) => module))];
  return (
    <Panel title={title}>
      {modules.length === 0 ? (
        <EmptyState icon={SquareDashed} title="No face has it">
          Set or paint faces in Modules.
        </EmptyState>
      ) : (
        <ul className="cards" onKeyDown={rove}>
          {modules.map((module, index) => {
            const own = uses.filter((use) => use.module === module);
            const faces = COMPASS.filter((face) => own.some((use) => use.face === face));
            return (
              <li key={module}>
                <Card
                  placed={[{ module }]}
                  caption={module}
                  note={faces.map((face) => face[0].toUpperCase()).join(' ')}
                  tabIndex={index === 0 ? 0 : -1}
                  onClick={() => reveal(own[0])}
                />
              </li>
            );
          })}
        </ul>
      )}
    </Panel>
  );
}
