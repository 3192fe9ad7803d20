# A slip of a pack's own deck. To use a copy, give the deck "layout: slip-layout.yaml".
# Lengths are in millimetres from the top left corner, and boxes are drawn in order.
size: 88.9 x 50.8
ground: paper
boxes:
  frame: {shape: panel, x: 3.4, y: 3.4, width: 82.1, height: 44, fill: card, line: deck}
  title:
    {text: title, x: 6.4, y: 6.4, width: 76.1, height: 8.6, fill: deck, radius: 0.6,
     font: display, size: 13, capitals: true, colour: card, shares: art}
  art: {picture: art, x: 6.4, y: 16.2, width: 33, height: 28.2, line: ink, radius: 0.6,
        otherwise: scenery}
  # Long text takes room from the picture, and a slip with no text gives the picture all of it.
  text: {text: text, x: 42, y: 16.2, width: 39.5, height: 28.2, size: 10.5, shares: art}
