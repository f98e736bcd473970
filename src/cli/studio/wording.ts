import { Hono } from 'hono'
import { openFile, plainText, textOf } from '#cli/edit/open-file.ts'
import type { Plan } from '#cli/messages/edits.ts'
import { exportSheet, importSheet, languageOf, rowsOf } from '#cli/messages/exchange.ts'
import { isXliff, readSheet } from '#cli/messages/formats.ts'
import { Unreadable } from '#cli/messages/sheet.ts'
import { readSubject, type Subject } from '#cli/messages/subject.ts'
import { InputError } from '#contract/input-error.ts'
import type { Draft } from '#contract/studio.ts'
import type { ImportCall, Imported } from '#contract/wording.ts'
import type { Fault } from '#generator/config/fault.ts'
import { checkBrands } from '#generator/config/load.ts'
import type { Env, Studio } from './context.ts'
import { nameIn } from './own-files.ts'
import { bodyOf, checkImport, checkWording } from './request.ts'
import { withDraft } from './with-draft.ts'

function withSubject<Result>(
  studio: Studio,
  id: string,
  draft: Draft,
  run: (subject: Subject, faults: Fault[]) => Result | Promise<Result>,
): Promise<Result> {
  return withDraft(studio, id, draft, async ({ options }) => {
    const [checked] = (await checkBrands(options)).checked
    if (!checked?.draft) throw new InputError('A file that this brand is based on cannot be read.')
    return run(await readSubject(options, checked.draft), checked.faults)
  })
}

function filesOf(studio: Studio, { files }: Draft, { texts }: Plan): Draft['files'] {
  const entries = [...texts].map(([file, text]) => {
    const name = nameIn(studio, file)
    const [earlier, opened] = [files[name], openFile(file)]
    const saved = opened.bytes ? plainText(textOf(opened)) : null
    return [name, { text, seen: earlier && 'seen' in earlier ? earlier.seen : saved }]
  })
  return Object.fromEntries(entries)
}

function takeBack(studio: Studio, id: string, call: ImportCall): Promise<Imported> {
  const { draft, name, base64, force } = call
  const unit = isXliff(name) ? 'line' : 'row'
  return withSubject(studio, id, draft, async (subject, before): Promise<Imported> => {
    const sheet = readSheet(name, Buffer.from(base64, 'base64'))
    const language = languageOf(sheet, subject.draft) ?? call.language

    async function trial(plan: Plan) {
      const files = { ...draft.files, ...filesOf(studio, draft, plan) }
      const next = { ...draft, edits: [...draft.edits, ...plan.edits], files }
      const [after] = (await withDraft(studio, id, next, (laid) => checkBrands(laid.options)))
        .checked
      // What was wrong with the draft already is not the file's fault.
      const isNew = ({ severity, message }: Fault) =>
        severity === 'error' && !before.some((it) => it.message === message)
      return after?.faults.filter(isNew) ?? []
    }

    const { findings, plan, count } = await importSheet(subject, sheet, { language, force, trial })
    const change = plan && { count, edits: plan.edits, files: filesOf(studio, draft, plan) }
    return { language, unit, findings, change }
  }).catch((error) => {
    if (!(error instanceof Unreadable)) throw error
    const { at, message } = error
    return { language: call.language, unit, findings: [{ kind: 'error', at, message }] }
  })
}

/** The calls of the wording panel. They write nothing: an import becomes part of the page's draft. */
export const wordingRoutes = (studio: Studio) =>
  new Hono<Env>()
    .basePath('/brands/:id/wording')
    .post('/rows', async ({ req, json }) => {
      const { draft, language } = checkWording(await bodyOf(req.raw))
      return json(await withSubject(studio, req.param('id'), draft, (it) => rowsOf(it, language)))
    })
    .post('/export', async ({ req, text }) => {
      const { draft, language, format = 'commas' } = checkWording(await bodyOf(req.raw))
      const write = (subject: Subject) => exportSheet(subject, language, format).text
      return text(await withSubject(studio, req.param('id'), draft, write))
    })
    .post('/import', async ({ req, json }) =>
      json(await takeBack(studio, req.param('id'), checkImport(await bodyOf(req.raw)))),
    )
