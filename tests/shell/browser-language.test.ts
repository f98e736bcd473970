import { expect, test } from 'vitest'
import { firstSpoken } from '#shell/browser-language.ts'
import { variantFor } from '#shell/language-offer.tsx'

test.each([
  [['de', 'en-GB', 'vi'], ['vi', 'en'], 'en'],
  [['vi-VN', 'en-US'], ['en', 'vi'], 'vi'],
  [['tl-PH'], ['en', 'fil'], 'fil'],
  [['fi'], ['en', 'fil'], undefined],
  [['zh-HK'], ['zh-CN', 'zh-TW'], 'zh-TW'],
  [['zh-Hans-HK'], ['zh-TW', 'zh-CN'], 'zh-CN'],
  [['pt-BR'], ['pt', 'pt-BR'], 'pt-BR'],
  [['pt-AO'], ['pt-BR', 'pt'], 'pt'],
  [['pt-PT'], ['en', 'pt-BR'], 'pt-BR'],
  [[], ['en', 'vi'], undefined],
])('a browser with %j, on a site with %j, is offered %s', (preferred, languages, offered) => {
  const { tag = '', variants } = firstSpoken(preferred, languages)
  expect(variantFor(tag, variants)).toBe(offered)
})
