// Draws any part of the brand from its schema.

import { useStore } from '@nanostores/react'
import { type ComponentType, type ReactNode, useState } from 'react'
import { type Path, startsWith } from '#contract/json-edit.ts'
import { $problems, errorsIn, problemsUnder } from '#studio/problems.ts'
import { $wantedField, isHeading } from '#studio/route.ts'
import { RemoveButton } from './collection.tsx'
import { childOf, type Field, idOf, keysOf } from './field.ts'
import { FileInput } from './file-input.tsx'
import { GameList } from './game-list.tsx'
import {
  Choice,
  ColourInput,
  DataInput,
  NumberInput,
  Switch,
  TextInput,
  WordsInput,
} from './inputs.tsx'
import { type FieldProps, Help } from './labelled.tsx'
import { List } from './list.tsx'
import { MomentInput } from './moment-input.tsx'
import { MarketNotes } from './notes.tsx'
import { offeredFor } from './offered.ts'
import { Problems } from './problems.tsx'
import { isPicture, kindOf } from './summary.ts'
import { Table } from './table.tsx'
import { TextFile } from './text-file.tsx'

/** By the name of a definition in the schema. */
const controls: Record<string, ComponentType<FieldProps>> = {
  text: WordsInput,
  markdown: TextFile,
  stylesheet: TextFile,
  font: FileInput,
  colour: ColourInput,
  translucentColour: ColourInput,
  moment: MomentInput,
  json: DataInput,
}

/** Opens by itself for an error, and for a field that is being looked for. */
function Folded({ label, paths, children }: { label: string; paths: Path[]; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false)
  const errors = errorsIn(useStore($problems))
  const wanted = useStore($wantedField)
  const holds = (path: Path) =>
    problemsUnder(errors, path).length > 0 || (wanted && startsWith(wanted, path))
  if (!isOpen && paths.some(holds)) setOpen(true)
  return (
    <details
      className="folded"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{label}</summary>
      {isOpen && <div className="fields">{children}</div>}
    </details>
  )
}

/** These keys of an object, with those that few need folded away, and any that it should not have. */
export function Fields({ field, keys }: FieldProps & { keys?: string[] }) {
  const { properties = {} } = field.schema
  const children = (keys ?? [...new Set([...Object.keys(properties), ...keysOf(field)])])
    .map((key) => childOf(field, key))
    .filter(({ schema }) => !schema.const)
  const isRare = ({ schema }: Field) => schema['x-advanced'] && !field.schema['x-advanced']
  const rare = children.every(isRare) ? [] : children.filter(isRare)
  const draw = (child: Field) => <FormField key={idOf(child.path)} field={child} />
  return (
    <>
      {children.filter((child) => !rare.includes(child)).map(draw)}
      {rare.length > 0 && (
        <Folded label="More settings" paths={rare.map(({ path }) => path)}>
          {rare.map(draw)}
        </Folded>
      )}
    </>
  )
}

function Group({ field }: FieldProps) {
  const id = idOf(field.path)
  const content = (
    <>
      <div id={id} className="field" tabIndex={-1}>
        <Help field={field} />
        <Problems path={field.path} only />
        <MarketNotes field={field} />
      </div>
      <Fields field={field} />
    </>
  )
  if (field.path.length > 1)
    return (
      <Folded label={field.label} paths={[field.path]}>
        {content}
      </Folded>
    )
  return (
    <section className="group fields" aria-labelledby={`${id}-label`}>
      <h3 id={`${id}-label`} className={isHeading(field) ? 'hidden' : undefined}>
        {field.label}
      </h3>
      {content}
    </section>
  )
}

function UnknownKey({ field }: FieldProps) {
  return (
    <div id={idOf(field.path)} className="field" tabIndex={-1}>
      <div className="line">
        <b className="label">{field.label}</b>
        {field.isOwn && <RemoveButton field={field} name={field.label} />}
      </div>
      <Problems path={field.path} />
    </div>
  )
}

function FormField({ field }: FieldProps) {
  const { schema, value } = field
  const Control = controls[kindOf(field)]
  if (Control) return <Control field={field} />
  if (isPicture(field)) return <FileInput field={field} />
  if (schema.properties) return <Group field={field} />
  if (childOf(field, 0).schema.definition === 'gameId') return <GameList field={field} />
  if (schema.items) return <List field={field} Child={FormField} />
  if (schema.additionalProperties) return <Table field={field} Child={FormField} />
  if (schema.type === 'boolean')
    return typeof value === 'boolean' ? <Switch field={field} /> : <Choice field={field} />
  if (offeredFor(field)) return <Choice field={field} />
  if (schema.type === 'integer') return <NumberInput field={field} />
  return schema.type ? <TextInput field={field} /> : <UnknownKey field={field} />
}
