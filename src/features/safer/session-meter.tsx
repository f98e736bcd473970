export function SessionMeter() {
  return null
}
