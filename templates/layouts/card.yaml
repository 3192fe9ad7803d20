# A card of a pack's own deck. To use a copy, give the deck "layout: card-layout.yaml".
# Lengths are in millimetres from the top left corner, and boxes are drawn in order.
size: 63.5 x 88.9
ground: paper
boxes:
  frame: {shape: panel, x: 3.6, y: 3.6, width: 56.3, height: 81.7, fill: card, line: deck}
  title:
    {text: title, x: 6.6, y: 6.6, width: 50.3, height: 10.5, fill: deck, radius: 0.6,
     font: display, size: 13, capitals: true, colour: card, shares: art}
  art: {picture: art, x: 6.6, y: 18.3, width: 50.3, height: 34, line: ink, radius: 0.6,
        otherwise: scenery}
  # Long text takes room from the picture, and a card with no text gives the picture all of it.
  text: {text: text, x: 8, y: 54.3, width: 47.5, height: 22, size: 11, shares: art}
  deck: {text: deck, x: 8, y: 77.6, width: 47.5, height: 5.6, font: italic, size: 8, colour: deck}
