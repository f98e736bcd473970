import type { RouteSpecs, Sections } from '#contract/feature.ts'

export const routes = {
  page: { path: '', bySlug: true, screen: 'page', layout: 'article' },
} satisfies RouteSpecs

export const sections = {
  markdown: {
    view: 'markdown',
    schema: {
      'x-label': 'Text',
      'x-help': 'Headings, paragraphs, lists and links.',
      description: 'Text from a Markdown file.',
      required: ['file'],
      properties: {
        file: {
          'x-label': 'Text',
          'x-help': '',
          description: 'The file.',
          $ref: '#/definitions/markdown',
        },
      },
    },
  },
  faq: {
    view: 'faq',
    schema: {
      'x-label': 'Questions and answers',
      description: 'Questions that open to show their answers.',
      required: ['items'],
      properties: {
        title: {
          'x-label': 'Heading',
          'x-help': '',
          description: 'Its heading.',
          $ref: '#/definitions/text',
        },
        items: {
          'x-label': 'Questions',
          'x-help': '',
          description: 'The questions, in order.',
          type: 'array',
          minItems: 1,
          maxItems: 100,
          items: {
            'x-label': 'question',
            type: 'object',
            additionalProperties: false,
            required: ['question', 'answer'],
            properties: {
              question: {
                'x-label': 'Question',
                'x-help': '',
                description: 'The question.',
                $ref: '#/definitions/text',
              },
              answer: {
                'x-label': 'Answer',
                'x-multiline': true,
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
