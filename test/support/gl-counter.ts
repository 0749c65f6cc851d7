import type { BrowserContext, Page } from 'playwright';

/** Counts the page's WebGL calls by name, from before its first script. */
export function countGlCalls(context: BrowserContext) {
  return context.addInitScript(`{
    window.glCalls = {};
    const gl = WebGL2RenderingContext.prototype;
    for (const name of Object.getOwnPropertyNames(gl)) {
      if (!/^(create|delete|draw(Arrays|Elements)|link|tex(Sub)?(Image|Storage)|bufferData)/.test(name)) continue;
      const call = gl[name];
      gl[name] = function (...args) {
        glCalls[name] = (glCalls[name] ?? 0) + 1;
        return call.apply(this, args);
      };
    }
  }`);
}

export async function glCalls(page: Page, names: RegExp) {
  const counts = await page.evaluate<Record<string, number>>('glCalls');
  return Object.entries(counts).reduce((sum, [name, count]) => sum + (names.test(name) ? count : 0), 0);
}

/** How many of each kind of object the page holds on the GPU. */
export async function liveGlObjects(page: Page) {
  const live = async (kind: string) => [
    kind,
    (await glCalls(page, RegExp(`^create${kind}$`))) - (await glCalls(page, RegExp(`^delete${kind}$`))),
  ];
  return Object.fromEntries(
    await Promise.all(['Texture', 'Buffer', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray'].map(live)),
  );
}
