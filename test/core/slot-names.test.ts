import { expect, it } from 'vitest';
import { hintFromName } from '../../src/core/slot-names';

it.each([
  ['brick_n.png', 'normalMap', undefined],
  ['rock_nor_gl_2k.jpg', 'normalMap', 'up'],
  ['Tiles088_1K-PNG_NormalDX.png', 'normalMap', 'down'],
  ['TILES_NORMALDX.PNG', 'normalMap', 'down'],
  ['wall_Normal_DirectX.tga', 'normalMap', 'down'],
  ['wallNormalOpenGL.png', 'normalMap', 'up'],
  ['rock023_nrm_rgh.png', 'normalMap', undefined],
  ['color_chart_normal.png', 'normalMap', undefined],
  ['Metal053C_displacement.jpg', 'heightMap', undefined],
  ['plate_DISP_16bit.png', 'heightMap', undefined],
  ['Стена_Albedo.png', 'map', undefined],
  ['rock023_alb_ht.png', 'map', undefined],
  ['T_Wall_BaseColor.png', 'map', undefined],
  ['sofa_03_rough_1k.jpg', 'unused', undefined],
  ['roof_bc5_dx10.dds', undefined, undefined],
  ['Wall_C_AO.png', 'unused', undefined],
  ['north_wall.png', undefined, undefined],
])('reads %s', (name, slot, green) => {
  expect(hintFromName(name)).toEqual({ slot, green });
});
