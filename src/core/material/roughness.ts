// A Blinn-Phong lobe of exponent e matches a microfacet lobe of α = √(2 / (e + 2)) (Walter et al., 2007), and glTF's
// roughness is √α. Here e is 128 × shininess.

export function roughnessFromShininess(shininess: number): number {
  return (2 / (128 * shininess + 2)) ** 0.25;
}

export function shininessFromRoughness(roughness: number): number {
  return (2 / roughness ** 4 - 2) / 128;
}

/**
 * For a model's own material. Our highlight always has the light's full strength, so the wide lobe of a rough surface
 * would wash its colour out, and a mirror's would vanish between pixels.
 */
export function shininessForModel(roughness = 1): number {
  const [WIDEST, TIGHTEST] = [2, 8];
  return Number(Math.min(Math.max(shininessFromRoughness(roughness), WIDEST), TIGHTEST).toFixed(3));
}
