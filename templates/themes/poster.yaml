# A railway poster of the 1930s, for Earth.
colours:
  paper: "#f8ecd0"
  card: "#fffaec"
  ink: "#15304b"
  sepia: "#3f5c6e"
  accent: "#cc3d24"
  gold: "#f4b63a"
  land: "#b7cf7e"
  upland: "#e6cf7e"
  highland: "#e2a55a"
  shallows: "#b4e0e0"
  sea: "#58a9d0"
  shore: "#1f6c9c"
  ice: "#fdfdf8"
suits:
  clubs: "#12703f"
  diamonds: "#d96c00"
  hearts: "#c01d38"
  spades: "#1b3478"
  any: "#5f6670"
elements:
  air: "#2b96b8"
  earth: "#5f7524"
  ether: "#563287"
  fire: "#d9481f"
  water: "#14559f"
fonts:
  display: [FiraSans-ExtraBold]
  bold: [FiraSans-SemiBold]
  italic: [FiraSans-Italic]
  text: [FiraSans-Regular]
style:
  frames: deco
  terrain: flat
  track: solid
  backs: sunbursts
  train: steam
  world: earth
