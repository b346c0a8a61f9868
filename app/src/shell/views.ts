import { Blocks, Boxes, Globe, Layers, type LucideIcon, Plug, WandSparkles } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { GenerateView } from '../generate/GenerateView.tsx';

export interface ViewEntry {
  /** The `view` parameter of the address. */
  id: string;
  label: string;
  icon: LucideIcon;
  View: ComponentType;
  /** Whether the open kit is what it shows, so that the kit's problems are worth counting meanwhile. */
  showsKit?: boolean;
}

/** The tabs of the top bar, in the order of their number keys. The first is the default, and the rest load when shown. */
export const VIEWS: ViewEntry[] = [
  { id: 'generate', label: 'Generate', icon: Globe, View: GenerateView },
  {
    id: 'modules',
    label: 'Modules',
    icon: Boxes,
    showsKit: true,
    View: lazy(() => import('../author/modules/ModulesView.tsx')),
  },
  {
    id: 'sockets',
    label: 'Sockets',
    icon: Plug,
    showsKit: true,
    View: lazy(() => import('../author/sockets/SocketsView.tsx')),
  },
  {
    id: 'prototypes',
    label: 'Prototypes',
    icon: Layers,
    showsKit: true,
    View: lazy(() => import('../author/prototypes/PrototypesView.tsx')),
  },
  { id: 'infer', label: 'Infer', icon: WandSparkles, View: lazy(() => import('../infer/InferView.tsx')) },
  { id: 'learn', label: 'Learn', icon: Blocks, View: lazy(() => import('../learn/LearnView.tsx')) },
];
