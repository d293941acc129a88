import { CellKind, cityLayout, cityLayoutBuffers, roadPiece } from 'city-layout'
import { platMesh, subdivide, Surveyor } from 'city-layout'
import type { City, CityOptions, Direction, GridLot, MeshGroup, Piece } from 'city-layout'
import * as grid from 'city-layout/grid'
import { fromGeoJSON, toSVG } from 'city-layout/io'

const options: CityOptions = { width: 9, depth: 9, seed: 'a', lotWidth: [1, 2] as const }
const city: City = cityLayout({ ...options, window: { x: 0, z: 0, width: 4, depth: 4, owned: true } })
const lot: GridLot = grid.cityLayout(options).lots[0]

export const front: Direction = lot.front
export const piece: Piece = roadPiece(city.roads[0].mask).piece
export const xs: Int32Array = cityLayoutBuffers(options).lots.x
export const isRoad: boolean = cityLayoutBuffers(options).cells[0] === CellKind.road
export const svg: string = toSVG(city)

const { roads, zones, obstacles } = fromGeoJSON('')
const surveyor = new Surveyor({ sketches: roads, zones, obstacles })
export const name: string | undefined = roads[0].properties?.name
export const groups: MeshGroup[] = platMesh(subdivide(surveyor.roads, { zones: surveyor.zones })).groups

// @ts-expect-error depth is required
cityLayout({ width: 9 })
// @ts-expect-error there is no such option
grid.cityLayout({ width: 9, depth: 9, blockmax: 4 })
// @ts-expect-error only corners have a side
export const side: Direction = lot.side
