import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { runTask } from '../state/notices';

const loaded = new Map<() => Promise<unknown>, unknown>();

/** Once this has resolved, `useModule` has the module in its first render. */
export async function loadModule<Module>(load: () => Promise<Module>): Promise<Module> {
  const module = await load();
  loaded.set(load, module);
  return module;
}

/** A module that loads once it is wanted. Keep `load` the same function between renders. */
export function useModule<Module>(load: () => Promise<Module>, isWanted = true): Module | undefined {
  const [, setArrived] = useState(false);
  const module = loaded.get(load) as Module | undefined;
  useEffect(() => {
    if (isWanted && !module) void runTask('Loading', () => loadModule(load).then(() => setArrived(true)));
  }, [load, isWanted, module]);
  return module;
}

export type OnDemand<Props = object> = ComponentType<Props> & { preload?(): Promise<unknown> };

/**
 * A component whose code loads when it first shows. React's `lazy` would keep its fallback up for 300 ms, and would
 * take the page around it down if the server has stopped.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): OnDemand<Props> {
  function Loaded(props: Props): ReactElement | undefined {
    const module = useModule(load);
    return module && <module.default {...props} />;
  }
  return Object.assign(Loaded, { preload: () => loadModule(load) });
}
