// What the parts of the head script share. They import nothing else, which would be in every page twice.
export const root = document.documentElement

export function read(
  key: string,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? 'null')
  } catch {
    return null
  }
}

/** How the browser came to this document, such as `reload`. */
export const arrival = () =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]?.type
