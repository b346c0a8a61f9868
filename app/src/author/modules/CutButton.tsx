import { Grid3x3 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useProject } from '../../project/store.ts';
import { Button, Field } from '../../ui/index.ts';
import { SheetCut, sheetOf } from './SheetCut.tsx';

/** Says how the kit's sprite sheet is cut, and leads to cutting it otherwise. A kit with no sheet shows nothing. */
export function CutButton(): ReactNode {
  const image = useProject(({ kit }) => sheetOf(kit));
  const tileSize = useProject(({ kit }) => kit.tileSize);
  const [isCutting, setCutting] = useState(false);
  if (image === undefined) return null;
  return (
    <Field label="Sprites">
      <Button icon={Grid3x3} title="See and change the cut" onClick={() => setCutting(true)}>
        {tileSize?.join(' × ')} pixels…
      </Button>
      {isCutting && <SheetCut image={image} onClose={() => setCutting(false)} />}
    </Field>
  );
}
