export function storageAfter(days: number): Record<string, string>;
