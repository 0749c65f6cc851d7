// The parts of Basis Universal's WebAssembly bindings that we call. The package ships no types for them.

export interface BasisEncoder {
  setNormalMapPreset(): void;
  setStatusOutput(on: boolean): void;
  setMipGen(on: boolean): void;
  setUASTC(on: boolean): void;
  setPackUASTCFlags(level: number): void;
  setQualityLevel(level: number): void;
  setETC1SCompressionLevel(level: number): void;
  setForceAlpha(on: boolean): void;
  setCreateKTX2File(on: boolean): void;
  setKTX2UASTCSupercompression(on: boolean): void;
  setSliceSourceImage(index: number, data: Uint8Array, width: number, height: number, type: number): boolean;
  /** Returns the length written, or 0. */
  encode(out: Uint8Array): number;
  delete(): void;
}

/** Where a part of a .basis file starts, and its length. */
type Span<Name extends string> = Record<`${Name}Ofs` | `${Name}Len`, number>;

interface BasisFile {
  getFileDesc(): Span<'endpointPalette' | 'selectorPalette' | 'tables'> & {
    numEndpoints: number;
    numSelectors: number;
  };
  getImageLevelDesc(image: number, level: number): Span<'rgbFile' | 'alphaFile'>;
}

export interface BasisModule {
  initializeBasis(): void;
  BasisEncoder: new () => BasisEncoder;
  BasisFile: new (bytes: Uint8Array) => BasisFile;
}
