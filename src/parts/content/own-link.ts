/** Another site opens in a new tab, so that the player keeps their place here. */
export const linkAttributes = (href: string) =>
  href.startsWith('https:') ? { href, target: '_blank', rel: 'noopener' } : { href }
