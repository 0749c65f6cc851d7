import { applyProps, useThree } from '@react-three/fiber';
import {
  type ReactElement,
  type Ref,
  use,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import { loadMaterial } from './render/load-material';
import { NormalMappingMaterial, type NormalMappingOptions } from './render/material';

const loads = new Map<string, Promise<NormalMappingMaterial>>();
const users = new WeakMap<NormalMappingMaterial, number>();

/**
 * Material JSON as a material, shared by all who ask for the same URL. It suspends while loading, and the GPU's copy
 * is freed when its last user unmounts.
 */
export function useNormalMaterial(url: string): NormalMappingMaterial {
  if (!loads.has(url)) loads.set(url, loadMaterial(url));
  const material = use(loads.get(url) as Promise<NormalMappingMaterial>);
  useEffect(() => {
    users.set(material, (users.get(material) ?? 0) + 1);
    return () => {
      users.set(material, (users.get(material) ?? 1) - 1);
      if (users.get(material) === 0) material.dispose();
    };
  }, [material]);
  return material;
}

/** Forgets a URL, so that its next use loads it again: after a failure, or when the file has changed. */
export function clearNormalMaterial(url: string): void {
  loads.delete(url);
}

/** Any other prop is a material option that overrides the file's. */
export interface NormalMaterialProps extends NormalMappingOptions {
  url: string;
  attach?: string;
  ref?: Ref<NormalMappingMaterial>;
}

/** `<mesh><sphereGeometry /><NormalMaterial url="brick.json" /></mesh>` */
export function NormalMaterial({ url, attach = 'material', ref, ...overrides }: NormalMaterialProps): ReactElement {
  const loaded = useNormalMaterial(url);
  const material = useMemo(() => new NormalMappingMaterial(), []);
  const invalidate = useThree((state) => state.invalidate);
  useImperativeHandle(ref, () => material, [material]);
  useEffect(() => () => material.dispose(), [material]);
  const applied = useRef({ loaded: undefined as unknown, props: new Map<string, unknown>() });
  useLayoutEffect(() => {
    const props = new Map<string, unknown>(Object.entries(overrides).filter(([, value]) => value !== undefined));
    const before = applied.current;
    applied.current = { loaded, props };
    const startsOver = before.loaded !== loaded || [...before.props.keys()].some((name) => !props.has(name));
    if (startsOver) material.copy(loaded);
    // As with R3F's own elements, a prop that stays the same leaves alone what was set through the ref.
    const changed = [...props].filter(([name, value]) => startsOver || value !== before.props.get(name));
    applyProps(material, Object.fromEntries(changed));
    invalidate();
  });
  return <primitive object={material} attach={attach} />;
}
