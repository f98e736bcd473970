export function startStatus(): void {}
