import { describe, expect, it } from 'vitest';
import { diagnoseImage } from '../../../src/core/diagnose/image';
import { corpusFiles, corpusPath, hasCorpus } from '../../support/corpus';
import { FAULTS, noFault, withFault } from '../../support/map-faults';
import { readMap } from '../../support/read-map';

const KINDS: Record<string, string[]> = {
  normal: ['normal'],
  'object-space-normal': ['object-normal'],
  height: ['height'],
  depth: ['height'],
  // With its name hidden, a grey roughness map or sprite cannot be told from heights.
  'not-normal': ['other', 'height'],
  'sprite-color': ['other', 'height'],
  picture: ['other'],
};
const GREENS: Record<string, string> = { '+Y': 'up', '-Y': 'down' };

describe.skipIf(!hasCorpus)('real maps, with their names hidden', () => {
  it('get their kind and layout, and a green that is right for 80% and wrong for none', {
    timeout: 120_000,
  }, async () => {
    const verdicts: boolean[] = [];
    for (const path of Object.keys(corpusFiles).filter((path) => corpusFiles[path].kind in KINDS)) {
      const { kind, encoding, green, greenDisputed } = corpusFiles[path];
      const diagnosis = diagnoseImage(await readMap(corpusPath(path)));
      expect.soft(KINDS[kind], path).toContain(diagnosis.kind);
      if (kind !== 'normal') continue;
      expect.soft(diagnosis.layout, path).toBe(encoding.replace('-signed', ''));
      if (!green || greenDisputed) continue;
      expect.soft([GREENS[green], 'unknown'], path).toContain(diagnosis.green);
      verdicts.push(diagnosis.green === GREENS[green]);
    }
    expect(verdicts.filter(Boolean).length / verdicts.length).toBeGreaterThan(0.8);
  });

  it.each([
    'normal/Rock058_normal.jpg',
    'normal/coast_sand_rocks_02_nor_gl.webp',
    'normal/fabric_pattern_07_nor_gl.jpg',
    'normal/FlightHelmet_normal.png',
    'normal/dutch_ship_medium_sails_nor_gl.jpg',
  ])('show each fault that is put into %s, and no other', { timeout: 60_000 }, async (path) => {
    const map = await readMap(corpusPath(`textures/${path}`));
    const verdictOn = (fault: typeof noFault) => {
      const { layout, findings } = diagnoseImage(withFault(map, fault, 320), { tiled: false });
      return [layout, findings.map(({ code }) => code)];
    };
    expect(verdictOn(noFault)).toEqual(['rgb', []]);
    for (const [name, [fault, layout, codes]] of Object.entries(FAULTS))
      expect.soft(verdictOn(fault), name).toEqual([layout, codes]);
  });
});
