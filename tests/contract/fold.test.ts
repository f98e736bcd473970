import { expect, test } from 'vitest'
import { fold, spellingsOf } from '#contract/fold.ts'

test.each([
  ['Ro\u0302\u0300ng', ['Rồng']],
  ['\u3000Ｇｏｌｄ\u3000 ７７７ ', ['Gold 777']],
  ['ﾄﾞﾗｺﾞﾝ', ['ドラゴン']],
  ['\u200egold\u200b\u202c', ['gold']],
  ['น้ำ', ['น้ำ']],
  ['水浒传（经典）', ['水浒传（经典）']],
  ['بازی\u200cها', ['بازی\u200cها']],
  ['dragon’s', ['dragon’s', "dragon's"]],
  ["dragon's", ["dragon's", 'dragon’s']],
  ['oʻyin', ['oʻyin', "o'yin", 'o’yin']],
])('%j is asked for as %j', (typed, sent) => {
  expect(spellingsOf(typed)).toEqual(sent)
})

test.each(['dragon’s gate', 'DRAGON´S\u3000ＧＡＴＥ', ' dragonʼs  gate'])(
  "%j is Dragon's Gate",
  (typed) => {
    expect(fold(typed)).toBe(fold("Dragon's Gate"))
  },
)
