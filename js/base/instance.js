/**
 * A module's exported functions. Pointers come back signed, so apply `>>> 0` before using one as an offset.
 * @typedef {{ memory: WebAssembly.Memory } & Record<string, (...args: number[]) => number>} Exports
 */

/** Wasm memory never shrinks, so an instance that has grown past this is not kept for the next call. */
export const LARGEST_KEPT_BYTES = 256 * 2 ** 20

/**
 * Reads the NUL-terminated ASCII at `pointer`.
 * @param {WebAssembly.Memory} memory
 * @param {number} pointer
 */
export function readText(memory, pointer) {
  const bytes = new Uint8Array(memory.buffer)
  let text = ''
  for (let i = pointer >>> 0; bytes[i]; i++) text += String.fromCharCode(bytes[i])
  return text
}

/**
 * Returns a function that makes a new instance of the module, which is compiled on first use.
 * An instance that has thrown was stopped halfway through a call, and must not be used again.
 * @param {string} base64
 * @returns {() => Exports}
 */
export function instantiator(base64) {
  /** @type {WebAssembly.Module | undefined} */
  let module
  return () => {
    if (!module) {
      const text = atob(base64)
      const bytes = new Uint8Array(text.length)
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i)
      module = new WebAssembly.Module(bytes)
    }
    const env = {
      // Each growth costs a full garbage collection, so while there is room it grows a quarter ahead.
      emscripten_notify_memory_growth() {
        const bytes = wasm.memory.buffer.byteLength
        try {
          if (bytes < 2 ** 31) wasm.memory.grow(bytes >>> 18)
        } catch {
          // The host allows less than that. The call may still fit, and if not it reports "out of memory".
        }
      },
      /** @param {number} message */
      cl_fail(message) {
        throw new RangeError(readText(wasm.memory, message))
      },
    }
    const wasm = /** @type {Exports} */ (new WebAssembly.Instance(module, { env }).exports)
    wasm._initialize()
    return wasm
  }
}
