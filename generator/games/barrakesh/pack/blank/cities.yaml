# Degrees, north and east positive.
cities:
  - {name: Aeria, lat: 10, lon: 50}
  - {name: Eridania, lat: -45, lon: 140}
  - {name: Amazonis, lat: 0, lon: 220}
  - {name: Tempe, lat: 40, lon: 290}
