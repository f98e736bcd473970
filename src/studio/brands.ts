import { atom } from 'nanostores'
import type { BrandList, NewBrand, OpenedBrand } from '#contract/studio.ts'
import { call } from './api.ts'
import { openBrand } from './draft.ts'
import { inPlainWords } from './plain-words.ts'
import { $route, go, hrefOf } from './route.ts'

export const $list = atom<BrandList | undefined>(undefined)
/** Why the list, or the brand in the address, cannot be shown. */
export const $failure = atom<string | undefined>(undefined)

/** By brand: true while its site is being built, or else why the last build failed. */
export const $builds = atom<Record<string, true | string | undefined>>({})

const loadList = async () => $list.set(await call<BrandList>('brands'))

export async function build(id: string): Promise<void> {
  $builds.set({ ...$builds.get(), [id]: true })
  const failure = await call(`brands/${id}/build`, {})
    .then(loadList)
    .then(
      () => undefined,
      ({ message }: Error) => message,
    )
  $builds.set({ ...$builds.get(), [id]: failure })
}

export async function createBrand(wanted: NewBrand): Promise<void> {
  const { id } = await call<OpenedBrand>('brands', wanted).catch(({ message }: Error) => {
    throw new Error(message.replace(/.+/g, (line) => inPlainWords(line, {})))
  })
  go(hrefOf({ brand: id }))
  build(id)
}

/** Loads what the address names, whenever that changes. */
export function followRoute(): void {
  let shown: string | undefined | null = null
  let loading = Promise.resolve()
  $route.subscribe(({ brand }) => {
    if (brand === shown) return
    shown = brand
    $failure.set(undefined)
    loading = loading
      .then(loadList)
      .then(() => openBrand(brand, $list.get()?.env))
      .catch(({ message }: Error) => $failure.set(message))
  })
}
