import type { Sections } from '#contract/feature.ts'

export const sections = {
  component: {
    view: 'component',
    schema: {
      description: 'A React component of the brand’s own.',
      required: ['src'],
      properties: {
        src: {
          description: 'The module whose default export it is: `.tsx`, `.jsx`, `.ts` or `.js`.',
          $ref: '#/definitions/component',
        },
        props: {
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
