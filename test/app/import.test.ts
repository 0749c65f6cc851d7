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
