// One instance, as batch.ts writes it.
in vec3 position; // The quad's corner, 0 or 1.
in vec4 anchor; // World position, and role.
in vec4 basis;
in vec4 quad;
in vec4 frame; // Trimmed size, then its corner from the pivot.
in vec4 colourAt; // Corner in the store, layer, and whether it is turned.
in vec4 normalAt; // Corner in the store, and texels per colour pixel.
in float normalLayer; // Negative without normals.
in vec4 tint;
in uvec2 lights; // Eight indices of a byte each.
