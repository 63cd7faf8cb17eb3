import * as z from 'zod';
import type { Schema, ToolListing } from './types.ts';

/** Turns a zod object into the JSON Schema that is listed, and that guides argument repair. */
export function toInputSchema(input: z.ZodObject): ToolListing['inputSchema'] {
  const schema = portable(z.toJSONSchema(input, { io: 'input' }));
  return { ...schema, type: 'object', properties: schema.properties ?? {} };
}

// Only these keywords are kept. Zod still enforces the rest, and explains them in its errors.
function portable(source: z.core.JSONSchema.JSONSchema | boolean): Schema {
  if (typeof source === 'boolean' || typeof source.type !== 'string') {
    throw new Error('Each argument needs one plain type: clients reject unions and references');
  }
  const { type, description, properties, required, items, minimum, maximum } = source;
  const schema: Schema = { type };
  if (description) schema.description = description;
  if (source.enum) schema.enum = source.enum.map(String);
  if (source.default !== undefined) schema.default = source.default;
  if (minimum !== undefined && minimum > Number.MIN_SAFE_INTEGER) schema.minimum = minimum;
  if (maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER) schema.maximum = maximum;
  if (items && !Array.isArray(items)) schema.items = portable(items);
  if (properties) {
    const entries = Object.entries(properties).map(([key, value]) => [key, portable(value)]);
    schema.properties = Object.fromEntries(entries);
  }
  if (required?.length) schema.required = required;
  return schema;
}
