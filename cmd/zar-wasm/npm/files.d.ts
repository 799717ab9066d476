// build.sh writes files.js.

/** The engine, the networks and the tables, by name. Each has its gzipped size, and a module with those bytes in Base64. */
export const files: Record<string, { size: number; load(): Promise<{ base64: string }> }>;
