import type { Command } from 'commander';
import { isModelName } from '../../core/files';
import { InputError } from '../../core/errors';
import { type Flags, SOURCE_OPTIONS } from './flags';

type Source = keyof typeof SOURCE_OPTIONS;

/** The source that the flags pick. A flag that belongs to another source is refused by name. */
export function chooseSource(inputs: string[], command: Command): Source {
  const flags = command.opts<Flags>();
  const given = Object.keys(flags).filter((key) => command.getOptionValueSource(key) === 'cli' && key !== 'output');
  const flagOf = (key: string): string => command.options.find((option) => option.attributeName() === key)?.long ?? key;
  const sources = Object.keys(SOURCE_OPTIONS) as Source[];
  const source = sources.find((key) => key in flags) ?? (flags.light && 'lit');
  if (!source) {
    const model = inputs.find(isModelName);
    if (model)
      throw new InputError(
        `${model}: this is a model. Add --sculpt <detailed model> or --object-map <image> to bake onto it.`,
      );
    const stray =
      given.find(
        (key) => key !== 'green' && key !== 'bits' && sources.some((other) => SOURCE_OPTIONS[other].includes(key)),
      ) ?? '';
    throw new InputError(
      `${flagOf(stray)} needs ${sources
        .filter((other) => SOURCE_OPTIONS[other].includes(stray))
        .map(flagOf)
        .join(' or ')}.`,
    );
  }
  const stray = given.find((key) => key !== source && !SOURCE_OPTIONS[source].includes(key));
  if (stray) throw new InputError(`${flagOf(stray)} cannot be used with ${flagOf(source)}.`);
  if (source !== 'lit' && inputs.length > 1)
    throw new InputError(`${flagOf(source)} takes one simple mesh, not ${inputs.length}: ${inputs.join(', ')}.`);
  return source;
}
