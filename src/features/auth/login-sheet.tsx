export function LoginSheet() {
  return null
}
