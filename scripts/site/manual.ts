import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';
import { referencePages } from './reference.ts';
import { ROOT, read } from './sources.ts';

/** On the site, every page lies in one folder. */
const RENAMED: Record<string, string> = { README: 'index', CHANGELOG: 'changelog', LICENSE: 'licence' };

function siteLink(href: string): string {
  const [path, anchor] = href.split(/(?=#)/);
  if (/^(https?:|#)|\.html$/.test(path)) return href;
  if (path.includes('images/')) return `images/${basename(path)}`;
  const name = basename(path, '.md');
  return `${RENAMED[name] ?? name}.html${anchor ?? ''}`;
}

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === 'link' || token.type === 'image') token.href = siteLink(token.href);
  },
});

const titleOf = (text: string): string => /^# (.*)/m.exec(text)?.[1].replaceAll('`', '') ?? '';

/** The pages of `docs`, in the order in which the README last names them. */
function guidePages(): Record<string, string> {
  const readme = read('README.md');
  const place = (file: string): number => readme.lastIndexOf(`docs/${file}`) + 1 || readme.length;
  const files = readdirSync(join(ROOT, 'docs')).filter((file) => file.endsWith('.md'));
  files.sort((a, b) => place(a) - place(b));
  return Object.fromEntries(files.map((file) => [basename(file, '.md'), read(`docs/${file}`)]));
}

const PLAY =
  '\n\nPlay them here: [the dungeon crawl](../examples/three/index.html) and [the glider](../examples/react/index.html).';

/** By path, every file of the manual. The examples can be played only on a site that was built. */
export function manualFiles(isBuilt: boolean): Map<string, string | Uint8Array> {
  const examples = read('examples/README.md') + (isBuilt ? PLAY : '');
  const groups = {
    Manual: { index: read('README.md'), ...guidePages(), examples },
    Reference: { ...referencePages(), changelog: read('CHANGELOG.md'), licence: `# Licence\n\n${read('LICENSE')}` },
  };
  const menu = Object.entries(groups).map(([heading, pages]) => {
    const links = Object.entries(pages).map(([name, text]) => `<a href="${name}.html">${titleOf(text)}</a>`);
    return `<h2>${heading}</h2>${links.join('')}`;
  });
  const pageOf = (name: string, text: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="manual.css">
<title>${titleOf(text)} · Mortise</title>
<main>${markdown.parse(text)}</main>
<nav><a class="studio" href="../">Open the studio</a>${menu.join('').replace(`href="${name}.html"`, '$& aria-current="page"')}</nav>
</html>`;
  const files = new Map<string, string | Uint8Array>([['manual/manual.css', read('scripts/site/manual.css')]]);
  for (const [name, text] of Object.values(groups).flatMap(Object.entries))
    files.set(`manual/${name}.html`, pageOf(name, text));
  for (const image of readdirSync(join(ROOT, 'docs/images')))
    files.set(`manual/images/${image}`, readFileSync(join(ROOT, 'docs/images', image)));
  return files;
}

/** A browser finds out a picture's type by itself. */
const TYPES: Record<string, string> = { '.html': 'text/html', '.css': 'text/css' };

/** Puts the manual beside the app, under `manual/`. */
export const manual = (): Plugin => ({
  name: 'manual',
  generateBundle() {
    for (const [fileName, source] of manualFiles(true)) this.emitFile({ type: 'asset', fileName, source });
  },
  configureServer({ middlewares }) {
    middlewares.use('/manual', ({ url = '' }, response, next) => {
      const content = manualFiles(false).get(`manual${url}`);
      if (content === undefined) return next();
      response.setHeader('content-type', TYPES[extname(url)] ?? 'application/octet-stream').end(content);
    });
  },
});
