import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { count } from '#contract/count.ts'
import { InputError } from '#contract/input-error.ts'
import { findLanguage, type Language, locales } from '#contract/locales.ts'
import type { Finding, WordingFormat } from '#contract/wording.ts'
import { environmentFaults } from '#generator/config/environments.ts'
import { isError, shortPath, tidyFaults } from '#generator/config/fault.ts'
import { checkBrands } from '#generator/config/load.ts'
import { withStandIns } from '#generator/config/paths.ts'
import { stopOnErrors } from './brands.ts'
import { brandFlags, defineCommand, UsageError } from './command.ts'
import { editText } from './edit/edit-text.ts'
import { openFile, plainText, textOf } from './edit/open-file.ts'
import { writeFiles } from './edit/write-files.ts'
import type { Plan } from './messages/edits.ts'
import { exportSheet, importSheet, languageOf, workIn } from './messages/exchange.ts'
import { isXliff, readSheet } from './messages/formats.ts'
import { languageName } from './messages/message-rows.ts'
import { type Sheet, Unreadable } from './messages/sheet.ts'
import { readSubject, type Subject } from './messages/subject.ts'

interface Options {
  brands: string
  env?: string
  language?: Language
  force: boolean
}

async function openBrand(id: string, { brands: dir, env }: Options) {
  const { checked, faults } = await checkBrands({ dir, ids: [id], env })
  const [{ draft, faults: own = [] } = {}] = checked
  const astray = draft && env !== undefined ? environmentFaults(resolve(dir), [draft], env) : []
  stopOnErrors(tidyFaults([...faults, ...own, ...astray]).filter(isError))
  if (!draft) throw new InputError(`There is no brand "${id}".`)
  const opened = openFile(draft.file)
  const unsaved = { file: draft.file, text: plainText(textOf(opened)) }
  return { opened, subject: await readSubject({ dir, ids: [id], unsaved }, draft) }
}

function orFileFault<Result>(file: string, verb: string, run: () => Result): Result {
  try {
    return run()
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (!code) throw error
    const causes: Record<string, string> = {
      ENOENT: 'does not exist',
      EISDIR: 'is a folder',
      EBUSY: 'is open in another program. Close it there',
    }
    throw new InputError(`${file}  ${causes[code] ?? `cannot be ${verb} (${code})`}.`)
  }
}

function refuseToLose(file: string, subject: Subject, language: Language): void {
  const { bytes } = orFileFault(file, 'read', () => openFile(file))
  if (!bytes?.length) return
  let work: string | undefined
  try {
    work = workIn(readSheet(file, bytes), subject, language)
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    work = 'something other than exported wording'
  }
  if (!work) return
  throw new InputError(
    `${file}  holds ${work}. Choose another name, or add --force to write over it.`,
  )
}

async function exportTo(id: string, file: string, format: WordingFormat, options: Options) {
  const { subject } = await openBrand(id, options)
  const { languages = [] } = subject.draft.config
  const language = options.language ?? (languages.length === 1 ? languages[0] : undefined)
  if (!language) {
    const codes = languages.map((tag) => locales[tag].wire).join(', ')
    throw new UsageError(`Choose one of the brand’s languages with --language: ${codes}.`)
  }
  if (!options.force) refuseToLose(file, subject, language)
  const sheet = exportSheet(subject, language, format)
  orFileFault(file, 'written', () => {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, sheet.text)
  })
  console.log(
    `Wrote ${count(sheet.count, 'text')} of ${id} in ${locales[language].wire} to ${file}.`,
  )
  if (languages.includes(language)) return
  console.error(
    `${id} does not offer ${languageName(language)} yet. Add it to "languages" before you import the file.`,
  )
}

/** The brand as a plan would leave it. Its new pages are read from a temporary folder. */
async function tryPlan({ dir, draft }: Subject, text: string, plan: Plan) {
  const folder = mkdtempSync(join(tmpdir(), 'lobbykit-wording-'))
  try {
    const standIns = [...plan.texts].map(([file, page], index): [string, string] => {
      const standIn = join(folder, `${index}-${basename(file)}`)
      writeFileSync(standIn, page)
      return [file, standIn]
    })
    const unsaved = { file: draft.file, text: plainText(editText(text, plan.edits)) }
    const { checked } = await withStandIns(new Map(standIns), () =>
      checkBrands({ dir, ids: [draft.id], env: draft.environment?.name, unsaved }),
    )
    return checked.flatMap(({ faults }) => faults).filter(isError)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

function print(file: string, unit: Sheet['unit'], { kind, at, message }: Finding, force = false) {
  const place = at === undefined ? file : unit === 'row' ? `${file}, row ${at}` : `${file}:${at}`
  const label = kind === 'note' || (kind === 'doubt' && force) ? 'warning: ' : ''
  // The file's own words must not break the line or drive the terminal.
  console.error(`${place}  ${label}${message}`.replace(/\p{Cc}/gu, '\ufffd'))
}

async function importFrom(id: string, file: string, options: Options): Promise<number> {
  const { opened, subject } = await openBrand(id, options)
  const pages = new Map([...subject.pages.keys()].map((page) => [page, openFile(page)]))
  const sheet = readSheet(
    file,
    orFileFault(file, 'read', () => readFileSync(file)),
  )
  const language = languageOf(sheet, subject.draft) ?? options.language
  if (!language)
    throw new Unreadable('The file does not say its language. Give it with --language.')
  const { wire } = locales[language]
  if (options.language && options.language !== language) {
    throw new Unreadable(
      `The file is in ${wire}, but --language is ${locales[options.language].wire}.`,
    )
  }

  const { force } = options
  const text = textOf(opened)
  const trial = (plan: Plan) => tryPlan(subject, text, plan)
  const {
    findings,
    plan,
    count: changed,
  } = await importSheet(subject, sheet, { language, force, trial })
  for (const finding of findings) print(file, sheet.unit, finding, force)
  if (!plan) {
    const stops = findings.filter(({ kind }) => kind === 'error' || (kind === 'doubt' && !force))
    const canForce = stops.every(({ kind }) => kind === 'doubt')
    const way = canForce ? ' If the file is right as it is, add --force.' : ''
    console.error(`${count(stops.length, 'problem')}, so nothing was changed.${way}`)
    return 1
  }

  const edited = editText(text, plan.edits)
  const writes = [
    ...(edited === text ? [] : [{ ...opened, content: edited }]),
    ...[...plan.texts].map(([page, content]) => ({ file: page, ...pages.get(page), content })),
  ]
  if (writes.length === 0) {
    console.log(`Nothing differs from the ${wire} of ${id}.`)
    return 0
  }
  if (!writeFiles(subject.dir, writes, [opened])) {
    throw new InputError(
      `The files of ${id} changed meanwhile, so nothing was written. Run it again.`,
    )
  }
  const names = writes.map((write) => shortPath(write.file)).join(', ')
  console.log(`Changed ${count(changed, 'text')} of ${id} in ${wire}: ${names}`)
  return 0
}

function formatOf(file: string, semicolons: boolean): WordingFormat {
  if (/\.csv$/i.test(file)) return semicolons ? 'semicolons' : 'commas'
  if (!/\.(xlf|xliff)$/i.test(file)) {
    throw new UsageError(`"${file}" must end in .csv, which Excel opens, or in .xlf or .xliff.`)
  }
  if (semicolons) throw new UsageError('--semicolons is only for a .csv file.')
  return 'xliff'
}

export const command = defineCommand({
  args: 'export|import <id> [FILE]',
  flags: {
    language: {
      value: 'CODE',
      help: 'The language to export, or that of a file which no longer says its own',
      check: (code) =>
        findLanguage(code) ? undefined : `"${code}" is not a language. Try --language VI.`,
    },
    to: { value: 'FILE', help: 'The file to export to: .csv, or .xlf or .xliff for XLIFF' },
    semicolons: { help: 'Export for an Excel in a country that writes a decimal comma' },
    force: { help: 'Write over a file that holds work, or import a file in spite of doubts' },
    ...brandFlags,
  },
  async run({ args: [action, id, file], flags }) {
    const options = { ...flags, language: findLanguage(flags.language ?? '') }
    if (action === 'export' && id && flags.to && !file) {
      await exportTo(id, flags.to, formatOf(flags.to, flags.semicolons), options)
      return 0
    }
    if (action !== 'import' || !id || !file || flags.to || flags.semicolons) {
      throw new UsageError(
        'Write "messages export <id> --language CODE --to FILE", or "messages import <id> FILE".',
      )
    }
    return importFrom(id, file, options).catch((error) => {
      if (!(error instanceof Unreadable)) throw error
      const { at, message } = error
      print(file, isXliff(file) ? 'line' : 'row', { kind: 'error', at, message })
      return 1
    })
  },
})
