import { VILLAGE_SHEETS, type VillageSheetName, type VillageSheets } from '../../../core/sprites/village/plan';
import { rememberRecent } from '../../assets/recent';
import { workers } from '../../assets/workers';
import type { Report } from '../../state/notices';

const baked = rememberRecent<VillageSheets>(2);

/** Baked once for each visit. `unlit` gives the models again with no sun and no ground shadow, and shares the rest. */
export function villageSheets(unlit: boolean, report: Report): Promise<VillageSheets> {
  return baked(String(unlit), async () => {
    const isModel = (name: string): boolean => !/ground|puffs|Windows/.test(name);
    const names = (Object.keys(VILLAGE_SHEETS) as VillageSheetName[]).filter((name) => !unlit || isModel(name));
    let done = 0;
    const entries = await Promise.all(
      names.map(async (name) => {
        const sheet = await workers.run('sprites', 'bakeVillageSheet', [name, unlit]);
        report(++done / names.length);
        return [name, sheet];
      }),
    );
    return { ...(unlit && (await villageSheets(false, report))), ...Object.fromEntries(entries) };
  });
}
