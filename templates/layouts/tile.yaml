# A tile of a pack's own deck. To use a copy, give the deck "layout: tile-layout.yaml".
# Lengths are in millimetres from the top left corner, and boxes are drawn in order.
size: 63.5 x 63.5
ground: paper
boxes:
  frame: {shape: panel, x: 3.4, y: 3.4, width: 56.7, height: 56.7, fill: card, line: deck}
  title:
    {text: title, x: 6.4, y: 6.4, width: 50.7, height: 8.6, fill: deck, radius: 0.6,
     font: display, size: 12, capitals: true, colour: card, shares: art}
  art: {picture: art, x: 6.4, y: 16.2, width: 50.7, height: 27, line: ink, radius: 0.6,
        otherwise: scenery}
  # Long text takes room from the picture, and a tile with no text gives the picture all of it.
  text: {text: text, x: 7.4, y: 44.6, width: 48.7, height: 12.5, size: 10, shares: art}
