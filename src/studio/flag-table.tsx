import Check from 'virtual:icon/check'
import { type Flag, flags } from '#contract/flags.ts'
import type { StudioBrand } from '#contract/studio.ts'

export const flagNames = Object.keys(flags) as Flag[]

export function FlagTable({ brands }: { brands: StudioBrand[] }) {
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            <th>Flag</th>
            {brands.map(({ id, name }) => (
              <th key={id}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {flagNames.map((flag) => (
            <tr key={flag}>
              <th scope="row">
                <code>{flag}</code> <small>{flags[flag].description}</small>
              </th>
              {brands.map(({ id, features }) => (
                <td key={id}>
                  {features[flag] ? <Check size={18} aria-label="on" /> : <small>off</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
