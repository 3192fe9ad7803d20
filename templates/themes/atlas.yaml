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
pyramids:
  red: "#d22f27"
  blue: "#2358b5"
  green: "#238a46"
  yellow: "#f5c921"
  black: "#2b2b2e"
  light blue: "#7cc7e8"
  orange: "#f28a1e"
  purple: "#7b3f9d"
  clear: "#dfe9ea"
  white: "#ffffff"
# Each role lists its faces in order of preference.
fonts:
  display: [Spectral-ExtraBold, FiraSans-Bold]
  bold: [Spectral-Bold, FiraSans-SemiBold]
  italic: [Spectral-MediumItalic, FiraSans-Italic]
  text: [Spectral-Medium, FiraSans-Regular]
