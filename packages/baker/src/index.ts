export type { Kit, KitModule } from './kit/kit.ts';
