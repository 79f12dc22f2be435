// What a checkpoint says of the crops that it learnt from, so that a later run can keep it reading them.

import type { Skill } from "@donut/model";
import { checked } from "@donut/synthdog";
import { z } from "zod";

const schema = z.object({
  lang: z.array(z.string()).readonly(),
  /** Never a file, which may be gone or be code. */
  template: z.array(z.string().regex(/^\w+$/, "expected a built-in template")).min(1).readonly(),
  /** Of the templates. */
  weights: z.record(z.string(), z.number().positive()).optional(),
  wear: z.number().min(0).max(1).optional(),
});

export type CropRecord = z.output<typeof schema>;

export const cropsRecordedBy = ({ crops }: Skill): CropRecord | undefined =>
  crops && checked(schema, crops, "the crops in the donut.json of --from");

/** A user's own templates are left out, and with none left there is no record. */
export function recordCrops(crops: CropRecord): CropRecord | undefined {
  const template = crops.template.filter((name) => !name.includes("."));
  return template.length > 0 ? { ...crops, template } : undefined;
}
