export function startConfig(): void {}
