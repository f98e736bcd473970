import { readFile, writeFile } from 'node:fs/promises'
import { html, raw } from 'hono/html'
import sharp from 'sharp'
import { type Check, describe, type Run } from './problem.ts'
import { countFailed } from './report.ts'

const HEIGHT = 562

async function thumbnail(name: string, picture: Buffer) {
  const small = await sharp(picture)
    .resize({ height: HEIGHT })
    .webp({ quality: 70, effort: 2 })
    .toBuffer()
  return html`<img loading="lazy" alt="Screen of ${name}" src="data:image/webp;base64,${small.toString('base64')}">`
}

async function tile({ name, problems, picture, isWide }: Check) {
  return html`<figure class="${problems.length > 0 ? 'failed' : 'passed'}"${isWide ? ' data-wide' : ''}>
    ${picture ? await thumbnail(name, picture) : html`<div>No picture</div>`}
    <figcaption><b>${name}</b>${problems.map((each) => html`<p>${describe(each)}</p>`)}</figcaption>
  </figure>`
}

function tally(checks: Check[]) {
  const failed = countFailed(checks)
  return failed > 0
    ? html`<span class="failed">${failed} of ${checks.length} checks failed</span>`
    : html`<span class="passed">${checks.length} checks passed</span>`
}

/** Failures first, and otherwise the same order in every run, whichever tab finished first. */
const order = (one: Check, other: Check) =>
  Math.sign(other.problems.length) - Math.sign(one.problems.length) ||
  one.name.localeCompare(other.name, 'en')

async function sheet({ id, checks }: Run) {
  return html`<section id="${id}">
    <h2>${id} ${tally(checks)}</h2>
    ${await Promise.all(checks.toSorted(order).map(tile))}
  </section>`
}

/** One file with its pictures inside, so that it opens from a CI artifact or a mail. */
export async function writeHtmlReport(file: string, runs: Run[]): Promise<void> {
  const styles = await readFile(new URL('./html-report.css', import.meta.url), 'utf8')
  const page = await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Smoke report</title>
<style>${raw(styles)}</style>
<header>
  <h1>Smoke report ${tally(runs.flatMap(({ checks }) => checks))}</h1>
  <nav>${runs.map(({ id, checks }) => html`<a href="#${id}">${id} ${tally(checks)}</a>`)}</nav>
  <label><input type="checkbox"> Only failures</label>
</header>
<main>${await Promise.all(runs.map(sheet))}</main>
`
  await writeFile(file, String(page))
}
