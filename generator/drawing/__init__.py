"""A scene of shapes and text in millimetres in; PDF, SVG or PNG bytes out."""
