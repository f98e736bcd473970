// The plain names that Studio shows for the values of the shared tables, each in the order to offer.
import { globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { bannerGroups as groupNames } from '#contract/banners.ts'
import { categoryNames } from '#contract/categories.ts'
import { groups } from '#contract/groups.generated.ts'
import { legalSlugs } from '#contract/legal.ts'
import { languages as tags } from '#contract/locales.ts'
import { declared } from '#integration/features.ts'

const project = join(import.meta.dirname, '../..')
const read = (path) => JSON.parse(readFileSync(join(project, path), 'utf8'))
const english = read('src/locales/en.json')

const labelled = (values, label) => Object.fromEntries(values.map((it) => [it, label(it)]))
const sorted = (labels) =>
  Object.fromEntries(Object.entries(labels).sort(([, a], [, b]) => a.localeCompare(b, 'en')))

const wordsOf = (name) =>
  name
    .replace(/-|(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/\b(sms|vip)\b/g, (word) => word.toUpperCase())
    .replace(/^./, (letter) => letter.toUpperCase())

export const categories = labelled(categoryNames, (name) => english[`categories.${name}`])

const languageNames = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' })
/** Node's own names for these differ from one release to the next, or name a place for a script. */
const ownNames = {
  bn: 'Bengali',
  'zh-CN': 'Chinese (simplified)',
  'zh-TW': 'Chinese (traditional)',
}
export const languages = sorted(labelled(tags, (tag) => ownNames[tag] ?? languageNames.of(tag)))

export const markets = sorted(
  Object.fromEntries(
    globSync('markets/*.json', { cwd: project }).map((file) => [
      basename(file, '.json'),
      read(file).name,
    ]),
  ),
)

export const operations = sorted(labelled(Object.values(groups).flat(), wordsOf))

/** A name that is both a group's and a call's stands for the group. */
export const calls = sorted({
  ...operations,
  ...labelled(Object.keys(groups), (name) => `${wordsOf(name)} (all its calls)`),
})

const listed = Object.keys(declared.sections).filter((name) => declared.sections[name].schema)
export const sections = sorted(
  labelled(listed, (name) => declared.sections[name].schema['x-label']),
)

const { routes, menu } = declared
/** Screens whose title is missing, or is another screen's too. */
const screenNames = { home: 'Home', hall: 'Games hall', centre: 'Game centre' }
const screenName = (name) =>
  screenNames[name] ?? english[routes[name]?.title] ?? english[menu[name].label]

const withPath = Object.keys(routes).filter((name) => routes[name].path)
const listable = [...Object.keys(menu), ...withPath.filter((name) => routes[name].category)]

export const screens = labelled(withPath, screenName)

export const entries = sorted({
  ...labelled(listable, screenName),
  menu: 'Menu (only as a tab)',
  categories: 'Categories (only in the menu)',
})

const isPublic = (name) => !routes[name].access && routes[name].indexed !== false
export const indexed = sorted(labelled(withPath.filter(isPublic), screenName))

export const links = sorted(
  Object.fromEntries(
    withPath
      .filter((name) => listable.includes(name))
      .map((name) => [`/m/${routes[name].path}/`, screenName(name)]),
  ),
)

const legalNames = {
  terms: 'Terms and conditions',
  privacy: 'Privacy policy',
  cookies: 'Cookie policy',
  aml: 'Anti-money laundering',
}
export const legalPages = labelled(legalSlugs, (slug) => legalNames[slug] ?? wordsOf(slug))

const places = {
  m_home: 'Home page and games hall',
  m_video: 'Help centre',
  m_promotion: 'Promotions',
  m_vip: 'VIP club, at the top',
  m_vip_levels: 'VIP club, under the levels',
  m_event: 'Events, at the top',
  m_event_detail: 'Events, at the bottom',
  m_reg: 'Registration',
  m_download: 'Get the app',
}
export const bannerGroups = labelled(
  groupNames,
  (name) => places[name] ?? `Above the games in ${categories[name.slice(2).toUpperCase()]}`,
)

const tiles = [1, 2, 3, 4].flatMap((number) => [
  [`tile-${number}`, `Category tile ${number}, light end`],
  [`tile-${number}-deep`, `Category tile ${number}, dark end`],
])
export const tokens = {
  bg: 'Page',
  surface: 'Cards',
  raised: 'Controls on cards',
  backdrop: 'Around a form on a desktop',
  border: 'Thin lines',
  'border-strong': 'Outlines of fields',
  text: 'Text',
  'text-muted': 'Quiet text',
  primary: 'Buttons',
  'primary-2': 'Buttons, other end',
  'on-primary': 'Text on buttons',
  'primary-text': 'Text in the brand colour',
  'primary-soft': 'Tint of the brand colour',
  accent: 'Highlights',
  'on-accent': 'Text on highlights',
  'accent-text': 'Text in the accent colour',
  header: 'Header',
  'on-header': 'Text on the header',
  success: 'Success',
  warning: 'Warning',
  danger: 'Error',
  'success-soft': 'Tint behind a success',
  'warning-soft': 'Tint behind a warning',
  'danger-soft': 'Tint behind an error',
  'on-danger': 'Text on the error colour',
  scrim: 'Shade behind a dialog',
  shadow: 'Shadows',
  'on-art': 'Text on pictures',
  art: 'Behind pictures',
  ...Object.fromEntries(tiles),
}
