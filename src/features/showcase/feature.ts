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
      'x-label': 'Picture',
      description: 'One picture, in its own shape.',
      required: ['image', 'alt'],
      properties: {
        image: {
          'x-label': 'Picture',
          description: 'Best at 1200 pixels wide.',
          $ref: '#/definitions/picture',
        },
        alt: {
          'x-label': 'Description for screen readers',
          description: 'What the picture says, for those who cannot see it.',
          $ref: '#/definitions/text',
        },
        link: {
          'x-label': 'Link',
          description: 'Where a tap leads.',
          $ref: '#/definitions/contentLink',
        },
        fullBleed: {
          'x-label': 'Run it to the edges',
          'x-help': 'As at the top of a landing page.',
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
      'x-label': 'Links',
      description: 'Links, as buttons, tiles or a list.',
      required: ['items'],
      properties: {
        title: {
          'x-label': 'Heading',
          'x-help': '',
          description: 'Its heading.',
          $ref: '#/definitions/text',
        },
        layout: {
          'x-label': 'Layout',
          'x-help': 'Among buttons, the first is the main one.',
          description: 'Among `buttons`, the first is the main action.',
          enum: ['buttons', 'tiles', 'list'],
          'x-labels': { buttons: 'Buttons', tiles: 'Tiles', list: 'List' },
          default: 'buttons',
        },
        items: {
          'x-label': 'Links',
          'x-help': '',
          description: 'The links, in order.',
          type: 'array',
          minItems: 1,
          maxItems: 24,
          items: {
            'x-label': 'link',
            type: 'object',
            additionalProperties: false,
            required: ['label', 'link'],
            properties: {
              label: {
                'x-label': 'Words',
                'x-help': '',
                description: 'The words of the link.',
                $ref: '#/definitions/text',
              },
              link: {
                'x-label': 'Link',
                'x-help': '',
                description: 'Where it leads.',
                $ref: '#/definitions/contentLink',
              },
              icon: {
                'x-label': 'Icon',
                description: 'A small square picture.',
                $ref: '#/definitions/icon',
              },
              image: {
                'x-label': 'Picture',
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
