/** The slugs of a brand's legal pages, in the order that the footer and the menu list them. */
export const legalSlugs = [
  'terms',
  'privacy',
  'cookies',
  'responsible-gambling',
  'aml',
  'complaints',
] as const
