/** Keeps files out of the playground that libraries name but that no browser with WebGL2 asks for: 1.8 MB in all. */
export const dropUnusedAssets = () => ({
  name: 'drop-unused-assets',
  enforce: 'pre',
  transform: {
    filter: { id: /node_modules\/(katex\/.*\.css|three\/.*DRACOLoader\.js)$/ },
    handler: (code) => ({
      code: code
        // Each of KaTeX's fonts comes as WOFF2 first.
        .replace(/,\s*url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, '')
        // We use the smaller Draco decoder for glTF, in the folder below these.
        .replace(/new URL\( '\.\.\/libs\/draco\/[^/']+', import\.meta\.url \)/g, "''"),
      map: null,
    }),
  },
});
