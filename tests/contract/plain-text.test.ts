import { expect, test } from 'vitest'
import { excerptOf, plainText } from '#contract/plain-text.ts'

test.each([
  ['<p>One</p><p>t<b>w</b>o<br>three</p>', 'One two three'],
  ['<style>p{}</style><!-- <p>no</p> -->yes<script>1<2', 'yes'],
  ['Kh&ocirc;ng&nbsp;&#273;&#x1ED5;i &amp;lt; &lt;b&gt;', 'Không đổi &lt; <b>'],
  ['1 < 2 > 0 &nope; &#99999999; &constructor;', '1 < 2 > 0 &nope; &#99999999; &constructor;'],
])('the words of %s', (html, text) => expect(plainText(html)).toBe(text))

test('an excerpt is the first paragraph with words, cut between characters', () => {
  expect(excerptOf('<p><img src="/a.png"></p><P>First</P><p>Second</p>')).toBe('First')
  expect(excerptOf('🎁'.repeat(141))).toBe(`${'🎁'.repeat(140)}…`)
})
