import { expect, test } from 'vitest';
import { manualFiles } from '../../scripts/site/manual.ts';
import { ENTRY_POINTS } from '../../scripts/site/sources.ts';

const files = manualFiles(false);
const pages = [...files].filter((file): file is [string, string] => file[0].endsWith('.html'));

test('every link and picture of the built manual leads somewhere', () => {
  const broken = pages.flatMap(([page, html]) =>
    [...html.matchAll(/<(?:a|img|link) [^>]*(?:href|src)="(?!https?:|data:|\.\.\/")([^"#]*)(?:#([^"]*))?"/g)]
      .filter(([, path, anchor]) => {
        const target = files.get(path ? `manual/${path}` : page);
        return !target || (anchor && !String(target).includes(`id="${anchor}"`));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(pages.length).toBeGreaterThan(Object.keys(ENTRY_POINTS).length);
  expect(broken).toEqual([]);
});

test.each(Object.entries(ENTRY_POINTS))('the reference describes every value that %s exports', async (entry, path) => {
  const page = String(files.get(`manual/${entry.replace('mortise/', 'api-')}.html`));
  const names = Object.keys(await import(path));
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name) => !page.includes(`>${name}</h3>\n<p>`))).toEqual([]);
});
