import { build } from 'vite';
import { BUNDLES } from './bundles.ts';

for (const config of Object.values(BUNDLES)) await build(config);
