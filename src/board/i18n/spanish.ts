export const SPANISH = {};
