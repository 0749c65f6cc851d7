/** What ends the name of a file that is made from another. */
export const MAP_SUFFIXES = {
  normals: '_n',
  height: '_height',
  occlusion: '_ao',
  curvature: '_curvature',
  blend: '_blend',
};
