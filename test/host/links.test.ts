import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const read = (file: string) => readFileSync(file, 'utf8');
const prose = (page: string) => read(page).replace(/^```[^]*?^```/gm, '');
const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function exists(link: string) {
  const [file, anchor] = link.split('#');
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

test('every relative link in the manual leads to a file, and to a heading if it names one', () => {
  const links = ['README.md', 'CHANGELOG.md', ...filesIn('docs', '.md')].flatMap((page) =>
    (prose(page).match(/(?<=\]\(|src=")(?!https?:)[^)"]+/g) ?? []).map((link) => ({
      page,
      target: link.startsWith('#') ? page + link : join(dirname(page), link),
    })),
  );
  expect(links).toContainEqual({ page: 'README.md', target: join('docs', 'hosting.md') });
  expect(links.filter(({ target }) => !exists(target))).toEqual([]);
});

test('every page and heading that the program names exists', () => {
  const sources = ['main.ts', ...filesIn('src', '.ts'), ...filesIn('commands', '.ts')];
  const links = sources.flatMap((file) => read(file).match(/docs\/[\w-]+\.md(#[\w-]+)?/g) ?? []);
  expect(links.join()).toContain('.md#');
  expect(links.filter((link) => !exists(link))).toEqual([]);
});
