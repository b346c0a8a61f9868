import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path among the real kits and rule sets, which are other people's work and lie beside the checkout. */
export const sharedPath = (path = '') => fileURLToPath(new URL(`../../shared/${path}`, import.meta.url));

/** Tests on real kits skip without them, except where `MORTISE_REQUIRE_SHARED` makes that a failure. */
export const hasShared = Boolean(process.env.MORTISE_REQUIRE_SHARED) || existsSync(sharedPath('kits'));
