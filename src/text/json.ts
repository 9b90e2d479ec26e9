import type { ZodType } from 'zod';

/** Undefined unless the text is JSON of that shape. */
export function jsonAs<T>(schema: ZodType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
