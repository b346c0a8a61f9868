import { Blocks } from 'lucide-react';
import type { ReactNode } from 'react';
import { materialsOf } from '#model';
import { BUNDLED_KITS } from '../project/bundled.ts';
import { openKit } from '../project/open.ts';
import { useProject } from '../project/store.ts';
import { Button } from '../ui/index.ts';
import { useSettings } from '../world/settings/store.ts';
import { useTools } from './edit/tools.ts';
import { useDirecting } from './entry.ts';

const KIT_FOR_BUILDING = 'hamlet';

function takeUpTool(): void {
  useSettings.setState({ endless: false });
  useTools.setState({ tool: useTools.getState().material === undefined ? 'pick' : 'build' });
  useDirecting.setState({ panel: 'edit' });
}

/** Takes up the Build tool. From a bundled kit that is not made for it, it leads to the one that is. */
export function BuildButton(): ReactNode {
  const table = useProject((project) => project.table);
  const isBundled = useProject((project) => BUNDLED_KITS.includes(project.id));
  const hasCorners = table.prototypes.map(({ corners }) => corners !== undefined);
  const leadsAway = isBundled && (hasCorners.includes(false) || materialsOf(table).empty.length === 0);
  if (!leadsAway && !hasCorners.includes(true)) return null;
  return (
    <Button
      variant="ghost"
      icon={Blocks}
      title={leadsAway ? `Build a town block by block, with the ${KIT_FOR_BUILDING} kit` : 'Add and remove blocks'}
      onClick={() => (leadsAway ? openKit(KIT_FOR_BUILDING).then(takeUpTool) : takeUpTool())}
    >
      Build
    </Button>
  );
}
