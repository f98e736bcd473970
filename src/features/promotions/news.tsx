export function News() {
  return null
}
