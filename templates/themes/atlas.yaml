# An engraved atlas, tinted by hand.
colours:
  paper: "#f7efdc"
  card: "#fffaee"
  ink: "#33231b"
  sepia: "#7d4f33"
  accent: "#9c2f1e"
  gold: "#c79a4b"
  land: "#f2dcb3"
  upland: "#ecc698"
  highland: "#e0a87c"
  shallows: "#dfe0c2"
  sea: "#bdcfc0"
  shore: "#56756e"
  ice: "#fbfaf3"
suits:
  clubs: "#2d6444"
  diamonds: "#c2600f"
  hearts: "#a81f2f"
  spades: "#273a63"
  any: "#6a5a50"
elements:
  air: "#3f8fb0"
  earth: "#7a5426"
  ether: "#63409a"
  fire: "#c9401a"
  water: "#1b559c"
pyramids:
  red: {colour: "#d22f27", letter: R}
  blue: {colour: "#2358b5", letter: B}
  green: {colour: "#238a46", letter: G}
  yellow: {colour: "#f5c921", letter: Y}
  black: {colour: "#2b2b2e", letter: K}
  light blue: {colour: "#7cc7e8", letter: L}
  orange: {colour: "#f28a1e", letter: O}
  purple: {colour: "#7b3f9d", letter: P}
  clear: {colour: "#dfe9ea", letter: C}
  white: {colour: "#ffffff", letter: W}
# Each role lists its faces in order of preference.
fonts:
  display: [Spectral-ExtraBold, FiraSans-Bold]
  bold: [Spectral-Bold, FiraSans-SemiBold]
  italic: [Spectral-MediumItalic, FiraSans-Italic]
  text: [Spectral-Medium, FiraSans-Regular]
  small: [FiraSans-Regular]
style:
  frames: engraved
  terrain: engraved
  track: chequered
  backs: rings
  train: streamliner
  world: desert
  lines: rails
