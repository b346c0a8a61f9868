import './sheet.css';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { Kit } from '#baker';
import { type Cut, folderOf, locateKit, sourcesOfKit, spriteGridOf } from '#kit';
import { editKit } from '../../project/editing.ts';
import { offerUndo } from '../../project/history.ts';
import { load, withKitFile } from '../../project/load.ts';
import { useProject } from '../../project/store.ts';
import { useAnswer } from '../../project/useAnswer.ts';
import { Button, counted, Dialog, Field, Loading, NumberField, reportError } from '../../ui/index.ts';

/** The first sprite sheet that a kit is cut from, if there is one. */
export const sheetOf = (kit: Kit): string | undefined =>
  sourcesOfKit(kit).find(({ sprite }) => sprite !== undefined)?.image;

async function readSheet(image: string): Promise<HTMLImageElement> {
  const { files, entry } = useProject.getState();
  const bytes = await files.read(folderOf((await locateKit(files, entry)).kitFile) + image);
  const sheet = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([bytes as BlobPart])) });
  await sheet.decode();
  return sheet;
}

/** Makes a new module of each sprite, since the old ones' numbers would now mean other pictures. */
async function cutAfresh(cut: Cut): Promise<void> {
  const { files, entry } = useProject.getState();
  const { kit } = await load(await withKitFile(files, JSON.stringify(cut), entry), entry);
  if (editKit('Cut the sheet', () => kit))
    offerUndo(`The kit is now ${counted(Object.keys(kit.modules).length, 'sprite')}.`);
}

/** The width of a sprite's outline against the sheet's longer side, which makes it about a pixel on the screen. */
const LINE_SHARE = 1 / 1200;

function CutLines({ sheet, cut }: { sheet: HTMLImageElement; cut: Cut }): ReactNode {
  const { tileSize, tileMargin = 0, tileSpacing = 0 } = cut;
  const [across, down] = tileSize.map((length) => length + tileSpacing);
  const [columns, rows] = spriteGridOf(sheet, cut);
  const line = Math.max(sheet.width, sheet.height) * LINE_SHARE;
  return (
    <svg className="sheet" viewBox={`0 0 ${sheet.width} ${sheet.height}`} role="img" aria-label="The cut">
      <pattern id="sprite" patternUnits="userSpaceOnUse" x={tileMargin} y={tileMargin} width={across} height={down}>
        <rect x={line / 2} y={line / 2} width={tileSize[0] - line} height={tileSize[1] - line} strokeWidth={line} />
      </pattern>
      <image href={sheet.src} />
      <rect x={tileMargin} y={tileMargin} width={columns * across} height={rows * down} fill="url(#sprite)" />
    </svg>
  );
}

/** Shows how a sheet is cut into sprites, and cuts it otherwise. */
export function SheetCut({ image, onClose }: { image: string; onClose(): void }): ReactNode {
  const { tileSize, tileMargin, tileSpacing } = useProject((project) => project.kit);
  const present = { tileSize, tileMargin, tileSpacing } as Cut;
  const [cut, setCut] = useState(present);
  const { value: sheet, failure } = useAnswer(useCallback(() => readSheet(image), [image]));
  useEffect(() => sheet && (() => URL.revokeObjectURL(sheet.src)), [sheet]);

  const [columns, rows] = sheet ? spriteGridOf(sheet, cut) : [0, 0];
  const keepsModules = sheet && String(spriteGridOf(sheet, present)) === String([columns, rows]);
  const apply = (): void => {
    onClose();
    if (keepsModules) editKit('Cut the sheet', (kit) => ({ ...kit, ...cut }));
    else cutAfresh(cut).catch(reportError);
  };
  const pixels = (
    label: string,
    value: number | undefined,
    min: number,
    change: (value: number) => Partial<Cut>,
  ): ReactNode => (
    <Field label={label}>
      <NumberField
        label={label}
        whole
        entersItself
        min={min}
        value={value ?? 0}
        onChange={(next) => setCut({ ...cut, ...change(next) })}
      />
    </Field>
  );
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={columns * rows === 0} onClick={apply}>
        Cut
      </Button>
    </>
  );
  return (
    <Dialog title={`Cut ${image}`} onClose={onClose} actions={actions}>
      <div className="sheet-cut">
        {sheet ? <CutLines sheet={sheet} cut={cut} /> : (failure ?? <Loading />)}
        <div className="stack">
          {pixels('Width', cut.tileSize[0], 1, (width) => ({ tileSize: [width, cut.tileSize[1]] }))}
          {pixels('Height', cut.tileSize[1], 1, (height) => ({ tileSize: [cut.tileSize[0], height] }))}
          {pixels('Margin', cut.tileMargin, 0, (margin) => ({ tileMargin: margin || undefined }))}
          {pixels('Spacing', cut.tileSpacing, 0, (spacing) => ({ tileSpacing: spacing || undefined }))}
          <output className="muted">
            {columns} × {rows} sprites.{' '}
            {keepsModules ? 'The modules keep their sockets.' : 'Each becomes a new module, in place of the kit’s.'}
          </output>
        </div>
      </div>
    </Dialog>
  );
}
