export function SupportSheet() {
  return null
}
