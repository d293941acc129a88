/** Long enough for any browser to have started reading the file. */
const KEEP_MS = 60_000

/**
 * Saves data as a file. The browser makes the name safe for its file system.
 * @param {string} name
 * @param {BlobPart} data
 * @param {string} type
 */
export function download(name, data, type) {
  const href = URL.createObjectURL(new Blob([data], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS)
}
