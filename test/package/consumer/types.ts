import { CellKind, cityLayout, cityLayoutBuffers, roadPiece } from 'city-layout'
import type { City, CityOptions, Direction, GridLot, Piece } from 'city-layout'
import * as grid from 'city-layout/grid'
import { toSVG } from 'city-layout/io'

const options: CityOptions = { width: 9, depth: 9, seed: 'a', lotWidth: [1, 2] as const }
const city: City = cityLayout({ ...options, window: { x: 0, z: 0, width: 4, depth: 4, owned: true } })
const lot: GridLot = grid.cityLayout(options).lots[0]

export const front: Direction = lot.front
export const piece: Piece = roadPiece(city.roads[0].mask).piece
export const xs: Int32Array = cityLayoutBuffers(options).lots.x
export const isRoad: boolean = cityLayoutBuffers(options).cells[0] === CellKind.road
export const svg: string = toSVG(city)

// @ts-expect-error depth is required
cityLayout({ width: 9 })
// @ts-expect-error there is no such option
grid.cityLayout({ width: 9, depth: 9, blockmax: 4 })
// @ts-expect-error only corners have a side
export const side: Direction = lot.side
