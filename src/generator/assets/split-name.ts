/**
 * A name in two parts of similar length, parted at a space, or else where a capital or a number
 * starts inside a word ("LuckyStar", "Win88"). `gap` is what stood between them.
 */
export function splitName(
  name: string,
): { first: string; gap: string; second: string } | undefined {
  const spaces = [...name.matchAll(/ /g)]
  const joints =
    spaces.length > 0
      ? spaces
      : [...name.matchAll(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=[\d.-])|(?<=\d)(?=\p{L})/gu)]
  const offCentre = ({ index }: RegExpExecArray) => Math.abs(index - (name.length - 1) / 2)
  const [joint] = joints.sort((a, b) => offCentre(a) - offCentre(b))
  if (!joint) return undefined
  return {
    first: name.slice(0, joint.index),
    gap: joint[0],
    second: name.slice(joint.index + joint[0].length),
  }
}
