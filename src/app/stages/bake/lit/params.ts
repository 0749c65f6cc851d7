import * as z from 'zod';
import { type LightDirection, MAX_PICTURES, SIDES, sideLights } from '../../../../core/lit/lights';
import { litSchema } from '../../../../core/lit/schema';

export const SAMPLE_PICTURES = SIDES.map((side) => `models/samples/toadstool-${side}.png`);

export const lightSchema = z.tuple([z.number(), z.number(), z.number()]);

/** Stored as the stage `bakeLit`. */
export const litParamsSchema = litSchema.extend({
  pictures: z.array(z.string()).min(3).max(MAX_PICTURES).default(SAMPLE_PICTURES),
  ownLights: z
    .boolean()
    .default(false)
    .meta({ title: 'Own directions', description: 'Gives each picture’s light as X, Y and Z.' }),
  lights: z.array(lightSchema).default([]),
});
export type LitParams = z.output<typeof litParamsSchema>;

export const usesSides = ({ pictures, ownLights }: LitParams): boolean => pictures.length === 4 && !ownLights;

/** Until they are typed in, lights stand at the four sides, or evenly round the view axis. */
export function lightsOf(params: LitParams): LightDirection[] {
  const { pictures, lights, lightAngle } = params;
  const sides = sideLights(lightAngle);
  if (usesSides(params)) return sides;
  if (lights.length === pictures.length) return lights;
  const [out, , z] = sides[1];
  const round = (value: number): number => Number(value.toFixed(2));
  return pictures.map((_, i) => {
    const around = (2 * Math.PI * i) / pictures.length;
    const light = pictures.length === 4 ? sides[i] : [out * Math.cos(around), out * Math.sin(around), z];
    return [round(light[0]), round(light[1]), round(light[2])];
  });
}
