# A navigation chart, lit from within.
colours:
  paper: "#0a1022"
  card: "#111a33"
  ink: "#eaf2ff"
  sepia: "#93b2d9"
  accent: "#ffc15a"
  gold: "#5c8fd0"
  land: "#1b2747"
  upland: "#262c55"
  highland: "#3a3266"
  shallows: "#0a2744"
  sea: "#04142b"
  shore: "#4fd0e0"
  ice: "#30496b"
suits:
  clubs: "#4fe0a0"
  diamonds: "#ffd75e"
  hearts: "#ff5c7c"
  spades: "#66a8ff"
  any: "#b4b9cc"
elements:
  air: "#a5ecf5"
  earth: "#d9b25c"
  ether: "#bd8cff"
  fire: "#ff6a45"
  water: "#2f86f0"
fonts:
  display: [FiraSans-Medium]
  bold: [FiraSans-SemiBold]
  italic: [FiraSans-Italic]
  text: [FiraSans-Regular]
style:
  frames: chart
  terrain: contours
  track: glowing
  backs: stars
  train: monorail
  world: desert
