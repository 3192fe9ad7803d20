# A token of a pack's own deck. To use a copy, give the deck "layout: token-layout.yaml".
# Lengths are in millimetres from the top left corner, and boxes are drawn in order.
size: 32 round
ground: deck
boxes:
  disc: {shape: circle, x: 2, y: 2, width: 28, height: 28, fill: card, line: gold, line_width: 0.5}
  portrait: {picture: art, x: 2.9, y: 2.9, width: 26.2, height: 26.2, radius: 14, fit: fill,
             fill: card, unless: [title, text]}
  headline: {text: title, x: 5, y: 9, width: 22, height: 14, font: display, size: 34, colour: deck,
             unless: [art, text]}
  # Each of these three takes the room of any that is empty.
  art: {picture: art, x: 8.5, y: 5.2, width: 15, height: 10, radius: 1, if: [title, text]}
  title: {text: title, x: 4.6, y: 15.4, width: 22.8, height: 4.6, font: display, size: 13,
          colour: deck, shares: art, if: [art, text]}
  text: {text: text, x: 7.2, y: 20.2, width: 17.6, height: 6.2, size: 8.5, shares: title}
