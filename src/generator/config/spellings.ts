import { unescape as decode } from 'node:querystring'
import { findLanguage } from '#contract/locales.ts'
import { findTimeZone } from './time-zones.ts'

function colour(text: string): string {
  const digits = /^(?:#([\da-f]{3,4}|[\da-f]{8})|#?([\da-f]{6}))$/.exec(text.toLowerCase())
  const hex = digits?.[1] ?? digits?.[2]
  if (!hex) return text
  const full = hex.length > 4 ? hex : hex.replace(/./g, '$&$&')
  return `#${full.replace(/^(.{6})ff$/, '$1')}`
}

const link = (text: string) => (/^https?:\/\/\S+$/i.test(text) && URL.parse(text)?.href) || text

/** In a query, as Viber's links have it, a number's plus would be read as a space. */
const contactLink = (text: string) =>
  link(text.normalize('NFKC'))
    .replace(/^[a-z]+: */i, (scheme) => scheme.trim().toLowerCase())
    .replace(/(?<=[?&](number|phone)=)\+/, '%2B')

/** With the year first, a date has one reading. */
const moment = (text: string) =>
  text.replace(/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/, (_, year, month, day) =>
    [year, month.padStart(2, '0'), day.padStart(2, '0')].join('-'),
  )

const path = (text: string) => text.replaceAll('\\', '/')

/** As a visitor reads it, without the closing slash. A stray `%` stays, for the check to name. */
function oldPath(text: string): string {
  const decoded = decode(text)
  return (decoded.includes('\ufffd') ? text : decoded).replace(/(?<=[^/])\/+$/, '')
}

/**
 * The one spelling of each kind of value, by the name of its definition or top-level key in the
 * schema. Text that is not understood is returned as it is, for the fault to quote.
 */
export const spellings: Record<string, (text: string) => string> = {
  colour,
  translucentColour: colour,
  link,
  contentLink: link,
  contactLink,
  oldPath,
  moment,
  address: (text) => link(text).replace(/(?<=[^/])\/+$/, ''),
  tagAddress: link,
  tagOrigin: (text) => text.toLowerCase().replace(/(?<=[^/])\/+$/, ''),
  containerId: (text) => (/^gtm-\w+$/i.test(text) ? text.toUpperCase() : text),
  language: (text) => findLanguage(text) ?? text,
  currency: (text) => (/^[a-z]{3}$/i.test(text) ? text.toUpperCase() : text),
  region: (text) => /^(?:[a-z]{2,3}[-_])?([a-z]{2})$/i.exec(text)?.[1]?.toUpperCase() ?? text,
  timeZone: (text) => findTimeZone(text) ?? text,
  dialingCode: (text) => /^(?:\+|00)? ?([1-9]\d{0,3})$/.exec(text)?.[1] ?? text,
  name: (text) => text.replace(/\s+/g, ' '),
  logo: path,
  extends: path,
}
