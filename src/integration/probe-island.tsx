/** Makes Astro write its island scripts into the probe page. */
export function ProbeIsland() {
  return <span />
}
