/**
 * The site's three steps up from a phone. A stylesheet writes one as `@media (--wide)`. They are in
 * `em`, so a player who has set large text gets the layout that has room for it.
 */
export const breakpoints = {
  /** Room for more columns, as on a phone in landscape. The bars are still a phone's. */
  medium: '(min-width: 36em)',
  /** A tablet or more: the rail, search in the header and centred dialogs. */
  wide: '(min-width: 45em) and (min-height: 30em)',
  /** The rail has room for labels beside its icons. */
  desktop: '(min-width: 70em) and (min-height: 30em)',
}
