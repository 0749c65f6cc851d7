import { BufferAttribute, BufferGeometry, type Camera, Frustum, Matrix4, Sphere, Vector3 } from 'three';
import { displace, type ShapeMesh } from '../../core/grazing/shapes';

/** A shape on the GPU. It keeps the smooth shape's normals when displaced, because the normal map supplies the relief's. */
export class ShapeGeometry extends BufferGeometry {
  private depth = 0;
  private readonly patches: { bounds: Sphere; normal: Vector3 }[];

  constructor(private readonly mesh: ShapeMesh) {
    super();
    this.setAttribute('position', new BufferAttribute(mesh.positions.slice(), 3))
      .setAttribute('normal', new BufferAttribute(mesh.normals, 3))
      .setAttribute('tangent', new BufferAttribute(mesh.tangents, 4))
      .setAttribute('uv', new BufferAttribute(mesh.uvs, 2))
      .setIndex(new BufferAttribute(mesh.indices, 1));
    // Holds any shape at any depth, and spares a pass over the vertices.
    this.boundingSphere = new Sphere(new Vector3(), 2);
    this.patches = mesh.patches.map((corners) => {
      const read = (values: Float32Array): Vector3[] =>
        corners.map((vertex) => new Vector3().fromArray(values, 3 * vertex));
      const normal = read(mesh.normals)
        .reduce((sum, next) => sum.add(next))
        .normalize();
      return { bounds: new Sphere().setFromPoints(read(mesh.positions)), normal };
    });
  }

  sink(depth: number): void {
    if (depth === this.depth) return;
    this.depth = depth;
    const { position } = this.attributes;
    displace(this.mesh, depth, position.array as Float32Array);
    position.needsUpdate = true;
  }

  /** Makes `groups` the patches that may be in view. Vertices are most of the truth's cost, and over half are not. */
  cull(camera: Camera, objectToWorld: Matrix4): void {
    const objectToView = new Matrix4().multiplyMatrices(camera.matrixWorldInverse, objectToWorld);
    const frustum = new Frustum().setFromProjectionMatrix(camera.projectionMatrix.clone().multiply(objectToView));
    const eye = new Vector3().setFromMatrixPosition(objectToView.invert());
    const { radius, indices } = this.mesh;
    // A crest past the horizon of a round shape can still show over the troughs before it.
    const pastHorizonRad = radius > 0 ? 2 * Math.acos(Math.max(0, 1 - this.depth / radius)) : Math.PI;
    const count = indices.length / this.patches.length;
    const [reach, toEye] = [new Sphere(), new Vector3()];
    this.clearGroups();
    this.patches.forEach(({ bounds, normal }, index) => {
      reach.set(bounds.center, bounds.radius + this.depth);
      const fromNormalRad = normal.angleTo(toEye.subVectors(eye, bounds.center));
      if (fromNormalRad > Math.PI / 2 + pastHorizonRad + bounds.radius / radius || !frustum.intersectsSphere(reach))
        return;
      const last = this.groups.at(-1);
      if (last && last.start + last.count === index * count) last.count += count;
      else this.addGroup(index * count, count, 0);
    });
  }
}
