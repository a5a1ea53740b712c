// Browsers have this, and the TypeScript in Debian 12 does not know it.
interface Window {
  DecompressionStream: new (format: "deflate") => TransformStream<Uint8Array, Uint8Array>;
}
