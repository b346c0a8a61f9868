// Builds the package where npm may be all that is installed: before `npm pack`, and on an install from a git URL.
import { spawnSync } from 'node:child_process';

const { npm_command: command, npm_config_user_agent: caller = '', npm_lifecycle_event: event } = process.env;

// pnpm runs `prepare` on every install, including the one that the build starts; packing has just run `prepack`.
const isNeeded = event === 'prepack' || !(caller.startsWith('pnpm') || command === 'pack' || command === 'publish');

if (isNeeded) {
  // The settings of the install that called us, such as --global or --omit=dev, are not meant for the build's own.
  const isInherited = (name) =>
    /^(npm_config_(global|location|prefix|omit|production|json|dry_run)|pnpm_config_verify.*|NODE_ENV)$/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isInherited(name)));
  // Standard output is left to npm, whose callers read the tarball's name from it.
  process.exitCode = spawnSync('npm run build', { shell: true, env, stdio: ['ignore', 2, 2] }).status ?? 1;
}
