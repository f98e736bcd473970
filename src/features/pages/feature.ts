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
  faq: {
    view: 'faq',
    schema: {
      description: 'Questions that open to show their answers.',
      required: ['items'],
      properties: {
        title: { description: 'Its heading.', $ref: '#/definitions/text' },
        items: {
          description: 'The questions, in order.',
          type: 'array',
          minItems: 1,
          maxItems: 100,
          items: {
            type: 'object',
            additionalProperties: false,
            required: ['question', 'answer'],
            properties: {
              question: { description: 'The question.', $ref: '#/definitions/text' },
              answer: {
                description: 'Plain text. Its line breaks are kept.',
                $ref: '#/definitions/text',
              },
            },
          },
        },
      },
    },
  },
} satisfies Sections

declare module '#contract/feature.ts' {
  interface Features {
    pages: typeof import('./feature.ts')
  }
}
