/** What a file holds: XYZ; BC5's XY; DXT5nm's X in alpha and Y in green; KTX2's X in RGB and Y in alpha. */
export const LAYOUTS = ['rgb', 'rg', 'ag', 'rrrg'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** How the shader decodes it. `rgOrAg` is Unity's desktop `UnpackNormal`, which reads both `rg` and `ag`. */
export const NORMAL_FORMATS = [...LAYOUTS, 'rgOrAg'] as const;
export type NormalFormat = (typeof NORMAL_FORMATS)[number];

export const GREENS = ['up', 'down'] as const;
export type Green = (typeof GREENS)[number];

export const FORMAT_LABELS: Record<NormalFormat, string> = {
  rgb: 'RGB (XYZ)',
  rg: 'BC5 (RG)',
  ag: 'DXT5nm (AG)',
  rrrg: 'KTX2 (RRRG)',
  rgOrAg: 'Unity (RG or AG)',
};

export const GREEN_LABELS: Record<Green, string> = { up: 'Up (OpenGL, Unity)', down: 'Down (DirectX)' };

/** Whether a decoder gives back the normals that a layout holds. */
export function formatReadsLayout(format: NormalFormat, layout: Layout): boolean {
  if (format === layout) return true;
  if (format === 'rg') return layout === 'rgb';
  return format === 'rgOrAg' && layout !== 'rrrg';
}
