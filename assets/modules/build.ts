// `npm run kits [name...]` models the bundled kits and writes their `kit` folders.
import { mkdir, writeFile } from 'node:fs/promises';
import { folderOf, KIT_NAMES, makeKit } from './bundled.ts';

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !KIT_NAMES.includes(name));
if (unknown) {
  console.error(`There is no kit "${unknown}". The kits are: ${KIT_NAMES.join(', ')}.`);
  process.exit(2);
}

for (const name of asked.length ? asked : KIT_NAMES) {
  const files = await makeKit(name);
  await mkdir(folderOf(name), { recursive: true });
  for (const [file, bytes] of Object.entries(files)) {
    await writeFile(new URL(file, folderOf(name)), bytes);
    console.log(`${name}/kit/${file}: ${Math.ceil(bytes.length / 1000)} kB`);
  }
}
