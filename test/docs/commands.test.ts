import { expect, test } from 'vitest';
import { COMMANDS } from '../../packages/baker/src/cli/commands.ts';
import { samplesIn } from './pages.ts';

const lines = samplesIn('sh').flatMap(({ name, code }) =>
  [...code.matchAll(/^(?:npx )?mortise (.*?)(?: +[#&|>].*)?$/gm)].map(([, line]) => ({ name, line })),
);

test.each(lines)('"mortise $line" at $name is understood', async ({ line }) => {
  const [name, ...words] = line.match(/"[^"]*"|'[^']*'|\S+/g) as string[];
  const { command } = await COMMANDS[name]();
  let isUnderstood = false;
  command.exitOverride().action(() => {
    isUnderstood = true;
  });
  await command.parseAsync(words, { from: 'user' });
  expect(isUnderstood).toBe(true);
});
