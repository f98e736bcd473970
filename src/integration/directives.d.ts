import 'astro'

declare module 'astro' {
  interface AstroClientDirectives {
    'client:ready'?: boolean
  }
}
