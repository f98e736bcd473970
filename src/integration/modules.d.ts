declare module 'virtual:icon/*' {
  const Icon: import('#ui/icon.tsx').IconView
  export default Icon
}

/**
 * With `import * as styles`, the bundler writes each class's name where it is used. A view that
 * picks a class by a variable takes the default import, which is the whole table.
 */
declare module '*.module.css' {
  const classes: Readonly<Record<string, string>>
  export = classes
}

// These come from feature-modules.ts.

declare module 'virtual:screens' {
  export const screens: Record<import('#contract/routes.ts').RouteName, AstroView>
}

declare module 'virtual:sections' {
  export const sections: Record<string, AstroView>
  export const declared: import('#contract/feature.ts').Sections
}

declare module 'virtual:menu' {
  import type { MenuEntry, MenuPlace, NamesOf } from '#contract/feature.ts'
  import type { IconView } from '#ui/icon.tsx'

  export type Entry = Omit<MenuEntry, 'icon' | 'places' | 'unread'> & { Icon: IconView }
  export const entries: Record<NamesOf<'menu'>, Entry>
  export const menus: Partial<Record<MenuPlace, NamesOf<'menu'>[]>>
}

/** The entries that no stock menu has. They are apart so that the member centre need not load them. */
declare module 'virtual:unplaced-menu' {
  export const entries: Partial<Record<string, import('virtual:menu').Entry>>
}

declare module 'virtual:unread' {
  export const counters: Record<string, () => import('#core/resource.ts').Resource<number>>
}

declare module 'virtual:overlays' {
  import type { NamesOf } from '#contract/feature.ts'
  import type { LoadView } from '#core/overlays.ts'

  export const overlays: Record<NamesOf<'overlays'>, LoadView>
}

type AstroView = (props: Record<string, unknown>) => unknown

declare module 'virtual:head-script' {
  const text: string
  export default text
}
