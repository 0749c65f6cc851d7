import * as z from 'zod';

/** One field of a parameter schema, flattened for whatever makes a control or a flag of it. */
export interface ParamInfo extends z.GlobalMeta {
  type?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  enum?: (string | number)[];
}

export function describeParams(schema: z.ZodObject): Record<string, ParamInfo> {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }).properties as Record<string, ParamInfo>;
}
