import { remembered } from '#generator/emit/remembered.ts'

/** A formatter is slow to make, and many brands share a zone. */
const zones = new Map<string, string | undefined>()

function canonical(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone
  } catch {
    return undefined
  }
}

/**
 * The IANA zone that `name` spells in any letter case. Abbreviations are not zones: `Intl` takes
 * "BST" for Dhaka. Nor are offsets, which older phones refuse.
 */
export function findTimeZone(name: string): string | undefined {
  const zone = remembered(zones, name.replaceAll(' ', '_'), canonical)
  if (!zone || zone === 'UTC') return zone
  if (!name.includes('/')) return undefined
  const written = name.toLowerCase().replaceAll(' ', '_')
  const renamed = zone.toLowerCase() !== written && written.startsWith(area(zone))
  // `Intl` answers with a city's former name, such as Saigon, which would surprise the operator.
  return renamed ? written.replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase()) : zone
}

const area = (zone: string) => zone.toLowerCase().replace(/\/.*/, '/')
