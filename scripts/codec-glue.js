/**
 * We hand each codec its WebAssembly. Its own way of finding the file would make the library embed a second copy,
 * and the Basis encoder's way in Node imports a built-in module, which a user's bundler refuses.
 */
export const codecGlue = () => ({
  name: 'codec-glue',
  enforce: 'pre',
  transform: {
    filter: { id: /node_modules\/(@jsquash|ktx2-encoder)\/.*\.js$/ },
    handler: (code) => ({
      code: code
        .replace(/(new URL\(["'][^"']+\.wasm["'], ?)import\.meta\.url/g, '$1"file:///"')
        .replace(
          /var ENVIRONMENT_IS_NODE=[^;]+;if\(ENVIRONMENT_IS_NODE\)\{const\{createRequire\}[^}]+\}/,
          'var ENVIRONMENT_IS_NODE=false;',
        ),
      map: null,
    }),
  },
});
