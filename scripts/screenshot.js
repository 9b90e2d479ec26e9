// Draws the gate's real comment with GitHub's style sheet, and a replay's page, in the Chromium found on PATH.
//
//   npm run screenshot            writes docs/comment.png and docs/replay.png, for the README
//   npm run screenshot -- FOLDER  writes a picture of each state there, with every fold open
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';
import { chromium } from 'playwright-core';
import { startGitHub } from '../__tests__/support/local-github.js';
import { makeUpHistory } from './replay-history.js';
import { SCENES } from './screenshot-scenes.js';

const README_PICTURE = fileURLToPath(new URL('../docs/comment.png', import.meta.url));
const REPLAY_PICTURE = fileURLToPath(new URL('../docs/replay.png', import.meta.url));
const STYLE = readFileSync(
  new URL(import.meta.resolve('github-markdown-css/github-markdown-light.css')),
  'utf8',
);

/** As wide as a comment on a pull request, and in its type size. */
const FRAME =
  '.markdown-body { width: 780px; padding: 16px; font-size: 14px; border: 1px solid #d1d9e0; border-radius: 6px }';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found = folders.flatMap((folder) => names.map((name) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error(`None of ${names.join(', ')} is on PATH. Install Chromium.`);
  return found;
}

/** GitHub colours a diff's lines with these classes of its style sheet. */
function highlight(code, language) {
  if (language !== 'diff') return '';
  const classes = { '-': 'pl-md', '+': 'pl-mi1', '@': 'pl-mdr' };
  return markdown.utils
    .escapeHtml(code)
    .replace(/^([-+@]).*/gm, (line, mark) => `<span class="${classes[mark]}">${line}</span>`);
}

const markdown = new MarkdownIt({ html: true, highlight });

/** `opened` matches the folds to open. */
async function draw(page, scene, file, opened) {
  const { publication } = await scene();
  const body = markdown.render(publication.report).replace(opened, '<details open>');
  await page.setContent(
    `<!doctype html><style>${STYLE}${FRAME}</style><article class="markdown-body">${body}</article>`,
  );
  await page.locator('article').screenshot({ path: file });
  console.log(file);
}

/** The page of the demo's made-up history, down to the end of its pull requests. It needs the bundle. */
async function drawReplay(page, file) {
  const github = await startGitHub();
  try {
    makeUpHistory(github);
    const { code, stderr } = await github.cli(['replay', 'acme/shop', '--html', 'replay.html']);
    if (code !== 0) throw new Error(`The replay failed.\n${stderr}`);
    await page.setContent(readFileSync(path.join(github.site.folder, 'replay.html'), 'utf8'));
  } finally {
    await github.stop();
  }
  await page.setViewportSize({ width: 960, height: 600 });
  const { y, height } = await page.locator('.pulls').boundingBox();
  await page.screenshot({
    path: file,
    fullPage: true,
    clip: { x: 0, y: 0, width: 960, height: y + height + 24 },
  });
  console.log(file);
}

const [folder] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
});
try {
  const page = await browser.newPage({ deviceScaleFactor: folder ? 1 : 2, offline: true });
  if (folder) {
    for (const [name, scene] of Object.entries(SCENES))
      await draw(page, scene, path.join(folder, `${name}.png`), /<details>/g);
  } else {
    await draw(page, SCENES.proven, README_PICTURE, /<details>(?=<summary>Evidence)/);
  }
  await drawReplay(page, folder ? path.join(folder, 'replay.png') : REPLAY_PICTURE);
} finally {
  await browser.close();
}
