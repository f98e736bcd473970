/** The first place where bytes are not text in the encoding that they were read in. */
export interface Undecodable {
  encoding: string
  line: number
  column: number
}

const marks = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] }

/** The standard name for a label such as `GB2312`, if it is one. */
export function encodingOf(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding
  } catch {
    return undefined
  }
}

/**
 * An operator's file as text. A byte-order mark outranks `label`, as it does in a browser. Nothing
 * is guessed: code pages cannot be told apart, and a wrong one garbles names without a sign.
 */
export function decode(bytes: Uint8Array, label = 'utf-8'): string | Undecodable {
  const marked = Object.entries(marks).find(([, mark]) =>
    mark.every((byte, at) => bytes[at] === byte),
  )
  const decoder = new TextDecoder(marked?.[0] ?? label, { fatal: true })
  const { encoding } = decoder
  function faultAfter(before = ''): Undecodable {
    const lines = before.split(/\r*\n|\r/)
    return { encoding, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 }
  }
  let text: string
  try {
    text = decoder.decode(bytes)
  } catch {
    return faultAfter(new TextDecoder(encoding).decode(bytes).split('\ufffd', 1)[0])
  }
  // Where its table of a code page has a gap, Node gives a control or a private-use character.
  const gap = encoding.startsWith('utf-') ? -1 : text.search(/[\x80-\x9f\p{Co}]/u)
  return gap < 0 ? text : faultAfter(text.slice(0, gap))
}

/** Windows tools double the CR of a line end, and `copy` ends the files that it joins with Ctrl+Z. */
export function withPlainLineEnds(text: string): string {
  const whole = text.endsWith('\x1a') ? text.slice(0, -1) : text
  return whole.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
}
