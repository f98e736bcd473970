export function NetworkNotice() {
  return null
}
