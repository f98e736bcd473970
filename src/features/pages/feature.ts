import type { RouteSpecs, Sections } from '#contract/feature.ts'

export const routes = {
  page: { path: '', bySlug: true, screen: 'page', layout: 'article' },
} satisfies RouteSpecs

export const sections = {
  markdown: {
    view: 'markdown',
    schema: {
      description: 'Text from a Markdown file.',
      required: ['file'],
      properties: { file: { description: 'The file.', $ref: '#/definitions/markdown' } },
    },
  },
} satisfies Sections

declare module '#contract/feature.ts' {
  interface Features {
    pages: typeof import('./feature.ts')
  }
}
