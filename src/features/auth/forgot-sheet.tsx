export function ForgotSheet() {
  return null
}
