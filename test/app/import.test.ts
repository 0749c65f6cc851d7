import { expect, it } from 'vitest';
import { fileId, fileIdsIn, parseAssetId, repackedId } from '../../src/app/assets/asset-ids';
import { fromBytes, readerBeside } from '../../src/app/import/dropped';
import { groupIntoSets, slotOf } from '../../src/app/import/image-sets';
import { hintFromName } from '../../src/core/slot-names';

it('makes one material of each set of maps in a folder, taking GL before DX and no preview', () => {
  const names = [
    'A/Rock01.png',
    'A/Rock01_Color.jpg',
    'A/Rock01_NormalDX.jpg',
    'A/Rock01_NormalGL.jpg',
    'B/albedo.png',
    'B/normal.png',
    'A/moss_nor_gl_2k.png',
    'A/moss_disp_2k.png',
  ];
  const sets = groupIntoSets(names.map((name) => ({ id: name, name, slot: hintFromName(name).slot ?? 'map' })));
  expect(sets.map((set) => set.map(({ name }) => name))).toEqual([
    ['A/Rock01_Color.jpg', 'A/Rock01_NormalGL.jpg'],
    ['B/albedo.png', 'B/normal.png'],
    ['A/moss_nor_gl_2k.png', 'A/moss_disp_2k.png'],
  ]);
});

it.each([
  [
    'Substance',
    'Crate_BaseColor Crate_Normal Barrel_Base_Color Barrel_Normal_DirectX Barrel_Normal_OpenGL',
    ['Crate_BaseColor Crate_Normal', 'Barrel_Base_Color Barrel_Normal_OpenGL'],
  ],
  ['variant letters', 'Wall_C_BaseColor Wall_C_Height Wall_C_Normal', ['Wall_C_BaseColor Wall_C_Normal Wall_C_Height']],
  [
    'Poly Haven',
    'rusty_metal_02_diff_1k grey:rusty_metal_02_metal_1k rusty_metal_02_nor_gl_1k',
    ['rusty_metal_02_diff_1k rusty_metal_02_nor_gl_1k'],
  ],
  [
    'Quixel',
    'vd3_2K_Albedo vd3_2K_Bump vd3_2K_Displacement vd3_2K_NormalBump vd3_2K_Normal_LOD0 grey:vd3_2K_Fuzz vd3_Preview',
    ['vd3_2K_Albedo vd3_2K_Normal_LOD0 vd3_2K_Displacement'],
  ],
  ['ambientCG', 'Bricks076C Bricks076C_1K-JPG_Color', ['Bricks076C_1K-JPG_Color']],
  ['Unreal', 'T_Rock_D grey:T_Rock_M T_Rock_MRA T_Rock_N grey:T_Rock_R', ['T_Rock_D T_Rock_N']],
  [
    'numbers',
    'wall_diffuse_01 wall_diffuse_02 wall_normal_01 wall_normal_02',
    ['wall_diffuse_01 wall_normal_01', 'wall_diffuse_02 wall_normal_02'],
  ],
  ['sizes', 'wall_col_2048 wall_nrm_1024 moss_col', ['wall_col_2048 wall_nrm_1024', 'moss_col']],
  ['colours with no role', 'rock rock_n rock2 rock2_n', ['rock_n rock', 'rock2_n rock2']],
])('makes sets of maps named by %s', (_, listed, expected) => {
  const images = listed.split(' ').map((entry) => {
    const name = `${entry.replace('grey:', '')}.png`;
    return { id: name, name, slot: hintFromName(name).slot ?? (entry.startsWith('grey:') ? 'heightMap' : 'map') };
  });
  const sets = groupIntoSets(images as never).map((set) => set.map(({ name }) => name.slice(0, -4)).join(' '));
  expect(sets.toSorted()).toEqual(expected.toSorted());
});

it('takes an object-space map for a normal map, unless it is called a colour', () => {
  const diagnosis = { kind: 'object-normal', findings: [], notes: [] };
  expect(['statue_os.png', 'statue_albedo.png'].map((name) => slotOf(name, diagnosis))).toEqual(['normalMap', 'map']);
});

it('finds a model’s files by path, in any letter case, or by a name that only one has', async () => {
  const files = ['m/a.gltf', 'm/Tex/N.PNG', 'other/tex/n.png', 'b.bin'].map((name, index) =>
    fromBytes({ name, bytes: Uint8Array.of(index) }),
  );
  const read = readerBeside(files[0], files, new Set());
  expect(await read('./tex/n.png')).toEqual(Uint8Array.of(1));
  expect(await read('../other/tex/n.png')).toEqual(Uint8Array.of(2));
  expect(await read('data/b.bin')).toEqual(Uint8Array.of(3));
  await expect(read('elsewhere/n.png')).rejects.toThrow('not among the files');
});

it('gives files that differ in any one bit different ids', () => {
  const ids = Array.from({ length: 67 * 8 }, (_, bit) =>
    fileId({ name: 'a', bytes: new Uint8Array(67).with(bit >> 3, 1 << (bit & 7)) }),
  );
  expect(new Set(ids).size).toBe(ids.length);
});

it('repacks from the original, and still knows which file that is', () => {
  const id = fileId({ name: 'a "b":c.png', bytes: Uint8Array.of(1) });
  const twice = repackedId(repackedId(id, 'rgb', 'ag'), 'ag', 'rg');
  expect(parseAssetId(twice)).toEqual({ kind: 'repack', from: 'rgb', to: 'rg', source: id });
  expect(repackedId(twice, 'rg', 'rgb')).toBe(id);
  expect(fileIdsIn({ normalMap: twice })).toEqual([id]);
});

it.each(['//a.example/b.png', 'https://a.example/b.png', 'models/../served/files/a', 'materials\\..\\a'])(
  'takes %s for no bundled file',
  (id) => {
    expect(parseAssetId(id).kind).toBe('unknown');
  },
);
