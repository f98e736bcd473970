import type { Sections } from '#contract/feature.ts'

const scheduled = Object.fromEntries(
  ['from', 'until', 'audience', 'preload', 'offer', 'signUpOffer'].map((key) => [
    key,
    { $ref: `#/definitions/schedule/properties/${key}` },
  ]),
)

export const sections = {
  picture: {
    view: 'picture',
    schema: {
      description: 'One picture, in its own shape.',
      required: ['image', 'alt'],
      properties: {
        image: { description: 'Best at 1200 pixels wide.', $ref: '#/definitions/picture' },
        alt: {
          description: 'What the picture says, for those who cannot see it.',
          $ref: '#/definitions/text',
        },
        link: { description: 'Where a tap leads.', $ref: '#/definitions/contentLink' },
        fullBleed: {
          description: 'Runs it to the edges of the screen, as at the top of a landing page.',
          type: 'boolean',
          default: false,
        },
      },
    },
  },
  links: {
    view: 'links',
    schema: {
      description: 'Links, as buttons, tiles or a list.',
      required: ['items'],
      properties: {
        title: { description: 'Its heading.', $ref: '#/definitions/text' },
        layout: {
          description: 'Among `buttons`, the first is the main action.',
          enum: ['buttons', 'tiles', 'list'],
          default: 'buttons',
        },
        items: {
          description: 'The links, in order.',
          type: 'array',
          minItems: 1,
          maxItems: 24,
          items: {
            type: 'object',
            additionalProperties: false,
            required: ['label', 'link'],
            properties: {
              label: { description: 'The words of the link.', $ref: '#/definitions/text' },
              link: { description: 'Where it leads.', $ref: '#/definitions/contentLink' },
              icon: { description: 'A small square picture.', $ref: '#/definitions/icon' },
              image: {
                description: 'The picture on its tile, or else a small one beside its words.',
                $ref: '#/definitions/tile',
              },
              ...scheduled,
            },
          },
        },
      },
    },
  },
} satisfies Sections

declare module '#contract/feature.ts' {
  interface Features {
    showcase: typeof import('./feature.ts')
  }
}
