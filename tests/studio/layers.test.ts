import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { applyEdits } from '#contract/json-edit.ts'
import { languageEdit } from '#studio/form/by-language.ts'
import { fieldAt } from '#studio/form/field.ts'
import { fileEdits, shownAt, tidied, viewOf, withEdit } from '#studio/layers.ts'

const set = (path, value) => ({ op: 'set', path, value })
const remove = (path) => ({ op: 'remove', path })
const checked = (base, implied = []) => ({ bases: [{ file: '_base.json', values: base }], implied })

/** The brand's own file after these wishes. */
function edited(own, wishes, { base = {}, env, implied } = {}) {
  const edits = wishes.reduce((done, wish) => {
    const view = viewOf(applyEdits(own, done), checked(base, implied), env)
    return fileEdits(view, wish).reduce(withEdit, done)
  }, [])
  return applyEdits(own, tidied(own, edits))
}

describe('where a value comes from', () => {
  const base = { theme: { primary: '#111111' }, environments: { staging: { name: 'Test' } } }
  const own = { name: 'Jade', theme: { preset: 'neon' } }

  test('is the file, a base or the default', () => {
    const view = viewOf(own, checked(base))
    expect(fieldAt(view, ['theme', 'preset'])).toMatchObject({ value: 'neon', isOwn: true })
    expect(fieldAt(view, ['theme', 'primary'])).toMatchObject({
      value: '#111111',
      isOwn: false,
      layer: { base: '_base.json' },
    })
    expect(fieldAt(view, ['theme', 'mode'])).toMatchObject({ value: 'dark', layer: undefined })
  })

  test('is a base’s environment before the brand’s own file', () => {
    expect(fieldAt(viewOf(own, checked(base), 'staging'), ['name'])).toMatchObject({
      value: 'Test',
      isOwn: false,
      layer: { base: '_base.json', env: 'staging' },
    })
  })

  test('is found through a shorthand, and a section has the defaults of its type', () => {
    const view = viewOf(
      { pages: { terms: { layout: 'landing' } } },
      checked({ pages: { terms: 't.md' } }),
    )
    expect(shownAt(view, ['pages', 'terms', 'file'])).toBe('t.md')
    expect(shownAt(view, ['home', 'sections', 1, 'group'])).toBe('m_home')
  })
})

describe('an edit', () => {
  test('copies an inherited list, since a list replaces the one beneath', () => {
    const base = { banners: [{ alt: 'A' }, { alt: 'B' }] }
    expect(edited({}, [set(['banners', 1, 'alt'], 'C')], { base })).toEqual({
      banners: [{ alt: 'A' }, { alt: 'C' }],
    })
  })

  test('copies a default list, and one that follows from other values', () => {
    const moved = edited({}, [{ op: 'move', path: ['home', 'sections'], from: 4, to: 0 }])
    expect(moved.home.sections.slice(0, 3)).toEqual(['hot', 'ticker', 'banners'])
    const implied = [{ path: ['navigation', 'tabs'], value: ['home', 'slots', 'menu'] }]
    expect(edited({}, [remove(['navigation', 'tabs', 1])], { implied })).toEqual({
      navigation: { tabs: ['home', 'menu'] },
    })
  })

  test('writes a shorthand out only when it has to', () => {
    const own = { pages: { terms: 't.md' }, theme: { fonts: { body: 'a.woff2' } } }
    expect(edited(own, [set(['pages', 'terms', 'file'], 'u.md')]).pages).toEqual({ terms: 'u.md' })
    expect(edited(own, [set(['pages', 'terms', 'title'], 'T')]).pages).toEqual({
      terms: { file: 't.md', title: 'T' },
    })
    const font = { op: 'insert', path: ['theme', 'fonts', 'body'], at: 1, value: 'b.woff2' }
    expect(edited(own, [font]).theme.fonts.body).toEqual(['a.woff2', 'b.woff2'])
  })

  test('goes into the environment in view, and leaves the others alone', () => {
    const own = { name: 'Jade', languages: ['en', 'vi'] }
    expect(edited(own, [remove(['languages', 1])], { env: 'staging' })).toEqual({
      ...own,
      environments: { staging: { languages: ['en'] } },
    })
  })

  test('that empties an object takes it away, unless its name is the brand’s own', () => {
    const own = { seo: { index: true }, signUp: { fields: { city: { required: true } } } }
    expect(
      edited(own, [remove(['seo', 'index']), remove(['signUp', 'fields', 'city', 'required'])]),
    ).toEqual({ signUp: { fields: { city: {} } } })
  })

  test('leaves a key in its place when it is emptied and typed again', () => {
    const own = { licence: { holder: 'A' }, name: 'Jade' }
    const wishes = [
      remove(['licence', 'holder']),
      set(['name'], 'J'),
      set(['licence', 'holder'], 'B'),
    ]
    expect(JSON.stringify(edited(own, wishes))).toBe('{"licence":{"holder":"B"},"name":"J"}')
  })

  test('in one language leaves the others as they were', () => {
    const path = ['banners', 0, 'alt']
    const typed = (alt, language, text) => {
      const own = { banners: [{ image: 'a.png', alt }] }
      return edited(own, [languageEdit(fieldAt(viewOf(own), path), language, 'en', text)])
        .banners[0].alt
    }
    expect(typed('Hello', 'en', 'Hi')).toBe('Hi')
    expect(typed('Hello', 'vi', 'Chào')).toEqual({ en: 'Hello', vi: 'Chào' })
    expect(typed('Hello', 'vi', '')).toBe('Hello')
    expect(typed({ en: 'Hello', vi: 'Chào' }, 'vi', '')).toEqual({ en: 'Hello' })
    expect(typed({ vi: 'Chào' }, 'vi', '')).toBeUndefined()
  })
})

test('dropping the edits that a later one overwrites changes no result', () => {
  const own = { name: 'Jade', banners: [{ alt: 'A' }, { alt: 'B' }, { alt: 'C' }] }
  const step = fc.tuple(fc.nat(6), fc.nat(), fc.nat(), fc.string())
  const property = fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
    let [plain, edits] = [own, []]
    for (const [kind, a, b, text] of steps) {
      const count = plain.banners.length
      const [from, to] = [a % count, b % count]
      const edit = [
        set(['banners'], [{ alt: text }, {}]),
        set(['banners', from, 'alt'], text),
        set(['banners', from], { link: text }),
        remove(['banners', from, 'alt']),
        count > 1 ? remove(['banners', from]) : set(['name'], text),
        { op: 'insert', path: ['banners'], at: to, value: { alt: text } },
        { op: 'move', path: ['banners'], from, to },
      ][kind]
      plain = applyEdits(plain, [edit])
      edits = withEdit(edits, edit)
    }
    expect(applyEdits(own, edits)).toEqual(plain)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
