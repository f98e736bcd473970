import 'astro'
import type { Head, Page } from '#contract/page.ts'

declare module 'astro' {
  interface AstroClientDirectives {
    'client:ready'?: boolean
  }
}

declare global {
  namespace App {
    interface Locals {
      page: Page
      head: Head
      compileId: string
      /** What the render threw, if it did. */
      failure?: unknown
    }
  }
}
