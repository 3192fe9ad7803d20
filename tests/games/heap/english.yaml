things: {heap: heaps}
messages:
  credit: Heap is the old game of Nim, with one heap.
  kit.least: If you own pyramids, print only {pages}.
  needs: To play, you also need some pyramids.
  mat.title: Mat
  mat.aim: Take the last one to win
  mat.pile: Pile up {number} pyramids here
  mat.instructions: Keep this page whole.
