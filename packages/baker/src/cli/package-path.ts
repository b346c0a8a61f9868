import { fileURLToPath } from 'node:url';

/** A path within the installed package, or the checkout. Sources, compiled files and the bundle all lie equally deep. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
