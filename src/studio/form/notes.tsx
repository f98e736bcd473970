// Where a value comes from, and what else has a say in it.
import Layers from 'virtual:icon/layers'
import Link from 'virtual:icon/link'
import Scale from 'virtual:icon/scale'
import { useStore } from '@nanostores/react'
import { isObject, isSamePath, valueAt } from '#contract/json-edit.ts'
import { $checked, $env, resetValue } from '#studio/draft.ts'
import { beneath, type Layer, layerOf, unitOf, writtenAt } from '#studio/layers.ts'
import { isFileWide } from '#studio/schema.ts'
import type { Field } from './field.ts'
import { inBrief } from './summary.ts'

export const useFixed = ({ path }: Field) =>
  useStore($checked)?.fixed.filter((it) => isSamePath(it.path, path)) ?? []

export function MarketNotes({ field }: { field: Field }) {
  return useFixed(field).map(({ rule, market, source, value }) => (
    <p key={rule} className="note">
      <Scale size={14} />
      <span>
        <b>{value === undefined ? market : `Fixed by ${market}`}:</b> {rule}{' '}
        {source && (
          <a href={source} target="_blank" rel="noreferrer">
            Source
          </a>
        )}
      </span>
    </p>
  ))
}

const sourceOf = ({ base }: Layer) =>
  base ? `Inherited from ${base}` : 'The same as outside this environment'

/** Nothing for a value in a list, which comes whole from one place. */
export function SourceNotes({ field }: { field: Field }) {
  const { view, path, layer, isOwn } = field
  const env = useStore($env)
  if (unitOf(path).length < path.length || isFileWide(path[0])) return null
  const environments = valueAt(view.config, ['environments'])
  const overrides = Object.entries(!env && isObject(environments) ? environments : {}).flatMap(
    ([name, values]) => {
      const value = isObject(values) ? writtenAt(values, path) : undefined
      return value === undefined ? [] : [{ name, value }]
    },
  )
  return (
    <>
      {layer && !isOwn && (layer.base || env) && (
        <p className="note">
          <Link size={14} />
          {sourceOf(layer)}
        </p>
      )}
      {isOwn && env && (
        <p className="note">
          <Layers size={14} />
          Only in {env}
        </p>
      )}
      {overrides.map(({ name, value }) => (
        <p key={name} className="note">
          <Layers size={14} />
          <span>
            <button type="button" className="link" onClick={() => $env.set(name)}>
              {name}
            </button>{' '}
            overrides this: {inBrief(field.schema, value)}
          </span>
        </p>
      ))}
    </>
  )
}

/** Takes the brand's own value away, where something else can stand in for it. */
export function Reset({ field, isCollection }: { field: Field; isCollection?: boolean }) {
  const { view, path, label, isOwn, isRequired, isItem } = field
  if (!isOwn) return null
  const isInherited =
    unitOf(path) === path && layerOf({ ...view, layers: view.layers.slice(0, -1) }, path)
  const hasDefault = beneath(view, path) !== undefined
  if (!isInherited && (isRequired || isItem || (isCollection && !hasDefault))) return null
  const action = isInherited ? 'Use inherited' : hasDefault ? 'Reset' : 'Clear'
  return (
    <button
      type="button"
      className="link reset"
      aria-label={`${action}: ${label}`}
      onClick={() => resetValue(path)}
    >
      {action}
    </button>
  )
}
