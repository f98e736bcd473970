import type { Sections } from '#contract/feature.ts'

export const sections = {
  component: {
    view: 'component',
    schema: {
      'x-label': 'Your own component',
      'x-help': 'A block that your developer has written in React.',
      description: 'A React component of the brand’s own.',
      required: ['src'],
      properties: {
        src: {
          'x-label': 'Component file',
          'x-help': 'A script from your developer.',
          description: 'The module whose default export it is: `.tsx`, `.jsx`, `.ts` or `.js`.',
          $ref: '#/definitions/component',
        },
        props: {
          'x-label': 'Its settings',
          'x-help': 'The values that your developer’s component expects.',
          'x-advanced': true,
          description: 'Its props, which it gets exactly as they are written.',
          $ref: '#/definitions/json',
        },
      },
    },
    messages: ['categories.NEW', 'finder.favourite', 'finder.favouriteFailed'],
  },
} satisfies Sections

declare module '#contract/feature.ts' {
  interface Features {
    component: typeof import('./feature.ts')
  }
}
