import type { Resource } from './resource.ts'

/** A resource's data, for a load that depends on it. It fails as the resource did. */
export async function loaded<Data>(resource: Resource<Data>): Promise<Data> {
  // A load that another has replaced ends without data, while the newer one is still running.
  do await resource.ensure()
  while (resource.$state.get().busy)
  const { data, error } = resource.$state.get()
  if (data === undefined) throw error
  return data
}
