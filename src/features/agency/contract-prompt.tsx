export function ContractPrompt() {
  return null
}
