// The parts of the Material stage that load on first use.

export const loadProbe = (): Promise<typeof import('./probe-card')> => import('./probe-card');
export const loadOverlays = (): Promise<typeof import('./mesh-overlays')> => import('./mesh-overlays');
export const loadListing = (): Promise<typeof import('./shader-listing')> => import('./shader-listing');
