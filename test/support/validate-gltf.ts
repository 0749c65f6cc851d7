import { validateBytes } from 'gltf-validator';

/** The codes of the errors that the Khronos validator finds in a .glb. */
export async function validationErrors(glb: Uint8Array): Promise<string[]> {
  const { issues } = await validateBytes(glb, { maxIssues: 0 });
  return issues.messages.flatMap(({ severity, code }: { severity: number; code: string }) =>
    severity === 0 ? [code] : [],
  );
}
