// What the oldest supported browsers lack, by MDN's tables.
import { oldestBrowsers } from '#contract/styles.ts'
import { requireTool } from './tools.ts'

const floors = { safari_ios: oldestBrowsers.ios, chrome_android: oldestBrowsers.chrome }

export const tables = () => requireTool('@mdn/browser-compat-data')

/** Whether the oldest supported version of `browser` lacks an entry. */
function lacks(browser, { __compat }) {
  const [major, minor] = floors[browser]
  function isReached(version) {
    const [since, point = 0] = `${version}`.replace('≤', '').split('.').map(Number)
    return since < major || (since === major && point <= minor)
  }
  const covers = (support) =>
    isReached(support.version_added) &&
    !isReached(support.version_removed) &&
    !(support.flags || support.alternative_name || support.prefix)
  return Boolean(__compat) && ![__compat.support[browser] ?? []].flat().some(covers)
}

/** The globals and members that `browser` lacks, as `['Iterator']` and `['URL', 'canParse']`. */
export function lackingNames(browser) {
  const { api, javascript } = tables()
  return Object.entries({ ...api, ...javascript.builtins }).flatMap(([name, entry]) => {
    const members = Object.keys(entry)
      .filter((key) => key !== '__compat' && key !== name && lacks(browser, entry[key]))
      .map((key) => [name, key.replace(/_static$/, '').replace(/(.*)_event$/, 'on$1')])
    return lacks(browser, entry) ? [...members, [name]] : members
  })
}

/** Runs in the page, before any script of the site. */
export function removeNames(names) {
  for (const [name, member] of names) {
    const owners = name === 'Window' ? [window] : [window[name], window[name]?.prototype]
    if (member) for (const owner of owners) delete owner?.[member]
    else delete window[name]
  }
}

/** WebKit's own switches for the HTML and CSS that came after Safari 16.4. Much has none. */
export const laterFeatures = [
  'CSSAnchorPositioning',
  'CSSContrastColor',
  'CSSScrollbarGutter',
  'CSSScrollbarWidth',
  'CSSTextBoxTrim',
  'CSSTextWrapPretty',
  'CSSUnprefixedBackdropFilter',
  'HiddenUntilFound',
  'PopoverAttribute',
  'ScrollDrivenAnimations',
  'ViewTransitions',
]
