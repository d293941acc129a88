import fc from 'fast-check'
import proj4 from 'proj4'
import { describe, expect, it } from 'vitest'
import { Surveyor } from '../../js/index.js'
import { fromGeoJSON, toGeoJSON } from '../../js/io/index.js'
import {
  closed,
  collection,
  distance,
  feature,
  groundDistance,
  line,
  platOf,
  polygon,
  rectangle,
  signedArea,
} from './helpers.js'

const STREET = [
  [13.4, 52.5],
  [13.401, 52.501],
]
const SQUARE = rectangle(13.4, 52.5, 0.001, 0.001)
const roadOf = (properties) => fromGeoJSON(line(STREET, properties)).roads[0]
const named = (name, ...features) => ({
  ...collection(...features),
  crs: { type: 'name', properties: { name } },
})
const between = (min, max) => fc.double({ min, max, noNaN: true })
const wrap = (longitude) => ((longitude + 540) % 360) - 180

describe('placing', () => {
  const place = fc.tuple(fc.oneof(between(-180, 180), fc.constant(180)), between(-84, 84))
  const offsets = fc.array(fc.tuple(between(-0.05, 0.05), between(-0.05, 0.05)), {
    minLength: 2,
    maxLength: 6,
  })

  it('keeps lengths, and writes positions back where they were, anywhere on the Earth', () => {
    const property = fc.property(place, offsets, ([longitude, latitude], steps) => {
      const positions = steps.map(([x, y]) => [wrap(longitude + x), latitude + y])
      const { roads, georeference } = fromGeoJSON(line(positions))
      const { points } = roads[0]
      const length = groundDistance(positions[0], positions[1])
      expect(Math.abs(distance(points[0], points[1]) - length)).toBeLessThan(0.01 + 1e-6 * length)
      const written = toGeoJSON(platOf({ roads: points.map((point) => ({ points: [point, point] })) }), {
        georeference,
      })
      written.features.forEach(({ geometry }, i) => {
        expect(groundDistance(geometry.coordinates, positions[i])).toBeLessThan(0.01)
        expect(Math.abs(geometry.coordinates[0])).toBeLessThanOrEqual(180)
      })
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  it('is within 0.1 mm of the exact projection, out to the limit', () => {
    const property = fc.property(between(-80, 80), between(-3, 3), between(-3, 3), (latitude, x, y) => {
      const position = [20 + x, latitude + y]
      const { roads } = fromGeoJSON(line([position, position]), { georeference: { longitude: 20, latitude } })
      const exact = proj4(`+proj=tmerc +lon_0=20 +lat_0=${latitude} +datum=WGS84`, position)
      expect(distance(roads[0].points[0], [100 * exact[0], 100 * exact[1]])).toBeLessThan(0.01)
    })
    fc.assert(property, { seed: 2, numRuns: 200 })
  })

  it('puts east on +x and north on +z', () => {
    const [[x0, z0], [x1, z1]] = roadOf().points
    expect([x1 - x0, z1 - z0].map((length) => Math.round(length / 100))).toEqual([68, 111])
  })

  // The pairs are PROJ's.
  it.each([
    ['urn:ogc:def:crs:EPSG::27700', [325784.748, 673635.768], [-3.19, 55.95]],
    ['http://www.opengis.net/def/crs/EPSG/0/28992', [121841.807, 490351.663], [4.9, 52.4]],
    ['epsg:2263', [984250.0, 194305.339], [-74, 40.7]],
    ['EPSG:3857', [256034.829, 6240993.463], [2.3, 48.8]],
    ['ESRI:102100', [256034.829, 6240993.463], [2.3, 48.8]],
    ['EPSG:7856', [333568.941, 6247473.337], [151.2, -33.9]],
    ['EPSG:2048', [55496.128, 3752731.365], [18.4, -33.9]],
    ['+proj=utm +zone=33 +datum=WGS84', [391390.731, 5817855.241], [13.4, 52.5]],
    ['urn:ogc:def:crs:OGC:1.3:CRS84', [13.4, 52.5], [13.4, 52.5]],
    ['urn:ogc:def:crs:EPSG::4326', [13.4, 52.5], [13.4, 52.5]],
  ])('reads %s', (name, position, [longitude, latitude]) => {
    const georeference = { longitude, latitude }
    const { roads } = fromGeoJSON(named(name, line([position, position])), { georeference })
    expect(distance(roads[0].points[0], [0, 0])).toBeLessThan(2)
  })

  it("lets the crs option overrule the file's", () => {
    expect(fromGeoJSON(named('nonsense', line(STREET)), { crs: 4326 }).roads[0].points).toEqual(
      roadOf().points,
    )
    const swapped = fromGeoJSON(
      line([
        [35.6, 139.7],
        [35.601, 139.7],
      ]),
      { crs: '+proj=longlat +axis=neu' },
    )
    expect(swapped.georeference).toEqual({ longitude: 139.7, latitude: 35.6005 })
  })

  it('takes plain metres in and out', () => {
    const positions = [
      [0, 0],
      [5000, 20.5],
    ]
    const { roads, georeference } = fromGeoJSON(line(positions), { crs: 'local' })
    expect(roads[0].points[1]).toEqual([500_000, 2050])
    expect(toGeoJSON(platOf({ roads }), { georeference }).features[0].geometry.coordinates).toEqual(positions)
  })

  it.each([
    [
      line([
        [325965, 673152],
        [326000, 673200],
      ]),
      /may be metres; give `crs`/,
    ],
    [
      line([
        [0, 0],
        [80, 60],
      ]),
      /too far for one city; if the positions are metres, give `crs`/,
    ],
    [
      line([
        [35.6, 139.7],
        [35.601, 139.7],
      ]),
      /latitude first; if so, give `crs`/,
    ],
    [named('EPSG:27700', line(STREET)), /look like degrees.*`crs`/],
    [named('EPSG:99999', line(STREET)), /"EPSG:99999" is unknown; give `crs`/],
    [named('+proj=nonsense', line(STREET)), /is unknown; give `crs`/],
    [
      named(
        'EPSG:26710',
        line([
          [5e5, 5e6],
          [5e5, 5.001e6],
        ]),
      ),
      /no known shift.*\+towgs84/,
    ],
    [
      named(
        'EPSG:32633',
        line([
          [5e8, 5e9],
          [5e8, 5.001e9],
        ]),
      ),
      /`crs`/,
    ],
    [[named('EPSG:4326'), named('EPSG:3857')], /several coordinate systems/],
  ])('names the cause and the cure of a misplaced file: %#', (source, message) => {
    expect(() => fromGeoJSON(source)).toThrow(message)
  })
})

describe('forms of file', () => {
  const features = [line(STREET, { name: 'Straße' }), line(STREET.toReversed())]
  const text = JSON.stringify(collection(...features), null, 1)
  const lines = features.map((each) => JSON.stringify(each))

  it.each([
    ['text', text],
    ['text with a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-8', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer],
    ['an array of features', features],
    ['a feature on each line', lines.join('\r\n')],
    ['a text sequence', lines.map((each) => `\x1e${each}\n`).join('')],
    [
      '3D positions',
      collection(
        ...features.map((each) =>
          line(
            each.geometry.coordinates.map((xy) => [...xy, 34]),
            each.properties,
          ),
        ),
      ),
    ],
  ])('reads %s', (_, source) => {
    expect(fromGeoJSON(source)).toEqual(fromGeoJSON(collection(...features)))
  })

  it('takes geometries apart, keeps ids unique, and counts what it leaves out', () => {
    const source = collection(
      feature('MultiLineString', [STREET, STREET, [STREET[0]]], null, { id: 7 }),
      line(STREET, { '@id': '7#2' }),
      { type: 'Feature', geometry: { type: 'GeometryCollection', geometries: [line(STREET).geometry] } },
      { type: 'Feature', geometry: null, properties: {} },
      feature('Point', [0, 0]),
      feature('Polygon', []),
    )
    const before = structuredClone(source)
    const { roads, skipped } = fromGeoJSON(source)
    expect(roads.map(({ id }) => id)).toEqual(['7', '7#2', '7#2#2', undefined])
    expect(skipped).toEqual({ 'too few positions': 2, 'no geometry': 1, point: 1 })
    expect(source).toEqual(before)
  })

  it.each([
    ['', /empty/],
    ['<?xml version="1.0"?><osm version="0.6"></osm>', /is XML.*ogr2ogr/],
    ['maps/streets.geojson', /contents, not its name/],
    ['{\n"type": "Feature",\n}', /not valid JSON.*line 3/],
    [`${lines[0]}\n{"type"`, /record 2/],
    [Buffer.from(text, 'latin1'), /save it as UTF-8/],
    [{ type: 'Topology' }, /TopoJSON/],
    [{ elements: [] }, /Overpass/],
    [null, /must be GeoJSON, but is null/],
    [collection(null), /feature 0 must be GeoJSON/],
    [
      collection(
        features[0],
        line(
          [
            [1, 2],
            ['3', '4'],
          ],
          {},
          { id: 'a' },
        ),
      ),
      /feature 1 \("a"\): each position.*\["3", "4"\]/,
    ],
    [line([1, 2]), /each position/],
    [feature('Curve', []), /"Curve"/],
  ])('refuses what is not GeoJSON: %#', (source, message) => {
    expect(() => fromGeoJSON(source)).toThrow(message)
  })
})

describe('tags', () => {
  it.each([
    [{}, { class: 'local', level: 0 }],
    [
      { highway: 'motorway_link', bridge: 'viaduct' },
      { class: 'freeway', level: 1 },
    ],
    [
      { highway: 'tertiary', tunnel: 'yes', layer: '-2' },
      { class: 'arterial', level: -2 },
    ],
    [{ highway: 'residential', bridge: 'no', level: '3' }, { level: 0 }],
    [{ highway: 'residential', bridge: 'yes', layer: '-1' }, { level: 1 }],
    [{ highway: 'service' }, { class: 'local', width: 600 }],
    [
      { HIGHWAY: 'Primary', WIDTH: 9 },
      { class: 'arterial', width: 900 },
    ],
    [
      { fclass: 'primary', bridge: 'F', tunnel: 'T' },
      { class: 'arterial', level: -1 },
    ],
    [{ subtype: 'road', class: 'trunk' }, { class: 'freeway' }],
    [{ tags: { highway: 'trunk' } }, { class: 'freeway' }],
    [{ highway: ['primary', 'secondary'] }, { class: 'arterial' }],
    [
      { highway: 'road', other_tags: '"bridge"=>"yes","width"=>"24\'6\\""' },
      { level: 1, width: 747 },
    ],
    [{ width: '7,5' }, { width: 750 }],
    [{ width: '7.5 m' }, { width: 750 }],
    [{ width: '30 ft' }, { width: 914 }],
    [
      { class: 'freeway', level: 2 },
      { class: 'freeway', level: 2 },
    ],
  ])('reads %j', (properties, expected) => {
    expect(roadOf(properties)).toMatchObject({ ...expected, properties })
  })

  it.each([{ width: 'narrow' }, { width: 1200 }, { width: '1,200' }, { layer: '1;2' }])(
    'warns of %j',
    (tags) => {
      const { roads, warnings } = fromGeoJSON(line(STREET, tags))
      expect([roads[0].width, roads[0].level]).toEqual([undefined, 0])
      expect(warnings).toEqual([
        { kind: 'unreadable-tag', message: expect.stringContaining(Object.keys(tags)[0]) },
      ])
    },
  )

  it('leaves out what is not a street', () => {
    const tags = [
      { highway: 'footway' },
      { highway: 'footway' },
      { highway: 'constructor' },
      { railway: 'rail' },
      { name: 'x' },
    ]
    expect(fromGeoJSON(tags.map((each) => line(STREET, each))).skipped).toEqual({
      'highway=footway': 2,
      'highway=constructor': 1,
      'railway=rail': 1,
      'line with no highway tag': 1,
    })
  })

  it('sorts polygons, and winds them as the planner does', () => {
    const large = rectangle(13.39, 52.49, 0.03, 0.03)
    const { zones, obstacles, outlines, roads, skipped } = fromGeoJSON([
      polygon(SQUARE, { landuse: 'retail' }),
      polygon(large, { landuse: 'residential' }),
      feature('MultiPolygon', [[closed(large.toReversed()), closed(SQUARE)]], { natural: 'water' }),
      polygon(SQUARE, { name: 'site' }),
      polygon(SQUARE, { building: 'yes' }),
      polygon(SQUARE, { highway: 'primary', junction: 'roundabout' }),
    ])
    expect(zones.map(({ code }) => code)).toEqual(['detached', 'commercial'])
    expect(obstacles[0].polygon).toHaveLength(4)
    expect([obstacles[0].polygon, ...obstacles[0].holes].map((ring) => Math.sign(signedArea(ring)))).toEqual([
      1, -1,
    ])
    expect([outlines.length, roads[0].points.length, skipped]).toEqual([1, 5, { building: 1 }])
  })

  it("gives a feature's roads one copy of its properties, which a surveyor copies once more", () => {
    const properties = { name: 'Ring road' }
    const { roads } = fromGeoJSON([
      feature('MultiLineString', [STREET, SQUARE], properties),
      line(STREET, { name: 'Other' }),
    ])
    const { sketches } = new Surveyor({ sketches: roads })
    for (const [first, second, other] of [roads, sketches]) {
      expect([first.properties, other.properties]).toEqual([properties, { name: 'Other' }])
      expect(second.properties).toBe(first.properties)
    }
    expect(new Set([properties, roads[0].properties, sketches[0].properties]).size).toBe(3)
  })

  it('lets classify overrule, skip or keep', () => {
    const classify = ({ properties: { use } }, usual) =>
      ({ wide: { ...usual, width: 3000 }, none: null })[use]
    const { roads, skipped } = fromGeoJSON(
      ['wide', 'none', 'other'].map((use) => line(STREET, { use })),
      { classify },
    )
    expect([roads.map(({ width }) => width), skipped]).toEqual([[3000, undefined], { classify: 1 }])
    expect(() => fromGeoJSON(line(STREET), { classify: () => ({ kind: 'street' }) })).toThrow(/"street"/)
  })
})

describe('toGeoJSON', () => {
  const georeference = { longitude: 10, latitude: 60 }

  it('closes rings, winds them by the right-hand rule, and gives metres', () => {
    const footprint = rectangle(100, 100, 1000, 1000)
    const building = { footprint, floors: 2, height: 650, floorArea: 2e6 }
    const yards = [
      { polygon: rectangle(0, 5000, 9000, 9000), holes: [rectangle(100, 6000, 50, 50).reverse()] },
    ]
    const plat = platOf({ parcels: [{ basePolygon: rectangle(0, 0, 1500, 3000), building }], yards })
    const [yard, parcel, house] = toGeoJSON(plat, { georeference }).features
    expect(yard.geometry.coordinates.map((ring) => Math.sign(signedArea(ring)))).toEqual([1, -1])
    expect(parcel.geometry.coordinates[0][4]).toEqual([10, 60])
    expect(parcel.properties).toMatchObject({ kind: 'parcel', id: 'p0', area: 450, roadId: 'r0' })
    expect(house.properties).toEqual({
      kind: 'building',
      parcelId: 'p0',
      floors: 2,
      height: 6.5,
      floorArea: 200,
    })
    expect(toGeoJSON(plat, { layers: ['buildings'] }).features).toHaveLength(1)
  })

  it('keeps chords within 2 cm of an arc that turns the right way', () => {
    const plat = platOf({
      roads: [
        {
          points: [
            [-5000, 0],
            [5000, 0],
          ],
          bulges: [1],
        },
      ],
    })
    const { coordinates } = toGeoJSON(plat, { georeference: 'local' }).features[0].geometry
    for (let i = 1; i < coordinates.length; i++) {
      const middle = coordinates[i].map((value, axis) => (value + coordinates[i - 1][axis]) / 2)
      expect(Math.abs(Math.hypot(...middle) - 50)).toBeLessThanOrEqual(0.02)
      expect(middle[1]).toBeLessThan(0)
    }
  })

  it('keeps a long straight road straight on the ground', () => {
    const plat = platOf({
      roads: [
        {
          points: [
            [-5e5, 0],
            [5e5, 0],
          ],
        },
      ],
    })
    const { coordinates } = toGeoJSON(plat, { georeference }).features[0].geometry
    const middles = coordinates
      .slice(1)
      .map((to, i) => to.map((value, axis) => (value + coordinates[i][axis]) / 2))
    for (const [, z] of fromGeoJSON(line(middles), { georeference }).roads[0].points)
      expect(Math.abs(z)).toBeLessThan(1)
  })

  it('writes roads that read back the same', () => {
    const road = {
      id: 'a',
      points: [
        [0, 0],
        [9000, 0],
      ],
      class: 'arterial',
      width: 1850,
      level: -1,
    }
    const properties = { name: 'High Street', highway: 'footway' }
    const plat = platOf({
      roads: [{ ...road, properties }],
      parcels: [{ basePolygon: rectangle(0, 925, 900, 900) }],
    })
    const { roads, skipped } = fromGeoJSON(JSON.stringify(toGeoJSON(plat, { georeference })), {
      georeference,
    })
    expect(roads).toMatchObject([{ ...road, points: expect.anything(), properties }])
    expect(skipped).toEqual({ 'kind=parcel': 1 })
  })

  it('refuses what it cannot place', () => {
    expect(() => toGeoJSON({ roads: [] })).toThrow(/must be a plat/)
    expect(() => toGeoJSON(platOf({}), { georeference: [10, 60] })).toThrow(/longitude, latitude/)
    expect(() => toGeoJSON(platOf({}), { layers: ['lots'] })).toThrow(/"parcels"/)
    expect(() =>
      toGeoJSON(
        platOf({
          roads: [
            {
              points: [
                [0, 5e8],
                [1, 5e8],
              ],
            },
          ],
        }),
      ),
    ).toThrow(/"local"/)
  })
})
