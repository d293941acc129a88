// OpenStreetMap's tags, from wherever converters put them among a feature's properties.

/** @typedef {Record<string, string | undefined>} Tags Those that matter, in lower case. */

/** @type {(words: string) => Set<string>} */
export const setOf = (words) => new Set(words.split(' '))

/** The keys that make a feature something in particular, and so neither a plain road nor an outline. */
export const SUBJECTS = [
  ...setOf('highway building railway waterway aeroway aerialway barrier power route man_made'),
  ...setOf('landuse natural leisure amenity tourism shop'),
]
const READ_KEYS = new Set([
  ...SUBJECTS,
  ...setOf(
    'kind dry class fclass subtype zone width bridge tunnel layer level area service residential boundary',
  ),
])

/** One `"key"=>"value"` of the `other_tags` that GDAL writes. */
const HSTORE_PAIR = /(?:^|,)"([^"]*)"=>"((?:[^"\\]|\\.)*)"/g

/**
 * @param {Tags} tags
 * @param {string} name
 * @param {unknown} value
 */
function setTag(tags, name, value) {
  // OSMnx gives a list where it has merged ways.
  const first = Array.isArray(value) ? value[0] : value
  const text = first === undefined || typeof first === 'object' ? '' : String(first).trim()
  if (text) tags[name] = name === 'zone' ? text : text.toLowerCase()
}

/**
 * Returns a function that reads the tags of one feature after another.
 * @returns {(properties: Record<string, any>) => Tags}
 */
export function tagReader() {
  // A file's features mostly have the same keys in the same order, so each place remembers its last.
  /** @type {{ key: string, name: string | undefined }[]} */
  const recent = []

  /** @type {(tags: Tags, properties: Record<string, unknown>) => void} */
  function take(tags, properties) {
    let place = 0
    for (const key in properties) {
      if (recent[place]?.key !== key) {
        const name = key.toLowerCase()
        recent[place] = { key, name: READ_KEYS.has(name) ? name : undefined }
      }
      const { name } = recent[place++]
      if (name) setTag(tags, name, properties[key])
    }
  }

  return (properties) => {
    /** @type {Tags} */
    const tags = {}
    if (typeof properties.other_tags === 'string') {
      const pairs = Array.from(properties.other_tags.matchAll(HSTORE_PAIR))
      take(tags, Object.fromEntries(pairs.map(([, key, value]) => [key, value.replaceAll('\\"', '"')])))
    }
    if (typeof properties.tags === 'object') take(tags, properties.tags)
    take(tags, properties)
    return tags
  }
}
