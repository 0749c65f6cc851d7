import type { Command } from 'commander';
import { isModelName } from '../../core/files';
import { litSchema } from '../../core/lit/schema';
import { conversionSchema, sculptSchema } from '../../core/sculpt/schema';
import { addFlags } from '../flags';

/** The options that each source takes, besides the output, by the option that picks the source. */
export const SOURCE_OPTIONS = {
  sculpt: [...Object.keys(sculptSchema.shape), 'heightMap', 'missMap', 'errorMap'],
  objectMap: Object.keys(conversionSchema.shape),
  lit: [...Object.keys(litSchema.shape), 'light', 'colorMap'],
};

export interface Flags {
  output: string;
  bits?: number;
  sculpt?: string;
  objectMap?: string;
  lit?: boolean;
  light?: string[];
  heightMap?: string;
  missMap?: string;
  errorMap?: string;
  colorMap?: string;
}

const EXAMPLES = `
Examples:
  normal-lab bake height.png -o normal.png
  normal-lab bake low.glb --sculpt high.glb -o normal.png --size 2048
  normal-lab bake low.glb --object-map object.png -o normal.png
  normal-lab bake --lit left.png right.png above.png below.png -o normal.png`;

/** Adds the sources other than a height map. The command has `--green` and `--bits` already. */
export function addSourceFlags(command: Command): void {
  const shared = { green: true, bits: true } as const;
  command.optionsGroup('From a sculpt (the input is the simple mesh, .glb or .gltf):');
  command.option('--sculpt <model>', 'The detailed mesh, in the same place as the simple one.');
  addFlags(command, sculptSchema.omit(shared))
    .option('--height-map <file>', 'Also write the sculpt’s height, as 16-bit grey, and print its depth.')
    .option('--miss-map <file>', 'Also write a picture of the texels, red where the ray missed.')
    .option('--error-map <file>', 'Also write a heat map of the remaining error, and print its mean.');

  command.optionsGroup('From an object-space map (the input is its mesh; --margin and --material apply):');
  command.option('--object-map <image>', 'The map to convert to tangent space.');
  addFlags(command, conversionSchema.pick({ axes: true }));

  command.optionsGroup('From lit pictures (the inputs):');
  command
    .option('--lit', 'Four pictures lit from the left, right, above and below: named so, or in that order.')
    .option(
      '--light <x,y,z>',
      'Towards one picture’s light: X right, Y up, Z to the viewer. Once per picture, for three or more.',
      (text: string, earlier?: string[]) => [...(earlier ?? []), text],
    );
  addFlags(command, litSchema.omit(shared))
    .option('--color-map <file>', 'Also write the surface’s colour, with the lighting divided out.')
    .addHelpText('after', EXAMPLES);
}

export function usesOtherSource(inputs: string[], command: Command): boolean {
  const own = Object.entries(SOURCE_OPTIONS)
    .flat(2)
    .filter((key) => key !== 'green' && key !== 'bits');
  return inputs.some(isModelName) || own.some((key) => key in command.opts());
}
