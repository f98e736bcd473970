export function Popups() {
  return null
}
