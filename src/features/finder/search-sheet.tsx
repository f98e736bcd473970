export function SearchSheet() {
  return null
}
