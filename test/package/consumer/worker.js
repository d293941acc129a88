import { cityLayoutBuffers } from 'city-layout'

onmessage = ({ data }) => {
  const city = cityLayoutBuffers(data)
  postMessage(city, [city.buffer])
}
