# A goal slip of Barrakesh Express, for a pack with "slip_layout: goal-layout.yaml".
# Lengths are in millimetres from the top left corner, and boxes are drawn in order.
size: 88.9 x 50.8
ground: paper
boxes:
  frame: {shape: panel, x: 3.4, y: 3.4, width: 82.1, height: 44, fill: card, line: accent}
  map: {shape: map, x: 6.6, y: 6.6, width: 44, height: 27.5}
  text: {text: text, x: 6.6, y: 35.4, width: 44, height: 9, font: italic, size: 9, shares: map}
  first mark: {shape: from mark, x: 52.6, y: 7.3, width: 4.6, height: 4.6}
  first: {text: from, x: 58.2, y: 6.4, width: 24.4, height: 6.4, font: bold, size: 12, align: left}
  second mark: {shape: to mark, x: 52.6, y: 14, width: 4.6, height: 4.6}
  second: {text: to, x: 58.2, y: 13.1, width: 24.4, height: 6.4, font: bold, size: 12, align: left}
  art: {picture: art, x: 52.6, y: 21, width: 29.7, height: 23.2, line: ink, otherwise: scenery}
  seal: {shape: circle, x: 71.6, y: 33.5, width: 12, height: 12, fill: accent, line: card}
  points: {text: points, x: 72.8, y: 35, width: 9.6, height: 9, font: display, size: 18, colour: card}
