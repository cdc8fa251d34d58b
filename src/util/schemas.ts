/** The optional fields that schemas are made of. */

import * as z from 'zod/mini';

export const text = z.optional(z.string());
export const texts = z.optional(z.array(z.string()));
export const flag = z.optional(z.literal(true));
export const address = z.optional(z.string().check(z.regex(/^https?:\/\//)));
