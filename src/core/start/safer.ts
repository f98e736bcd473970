export function startSafer(): void {}
