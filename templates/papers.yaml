# Millimetres, upright.
letter: {title: Letter, width: 215.9, height: 279.4}
a4: {title: A4, width: 210, height: 297}
legal: {title: Legal, width: 215.9, height: 355.6}
tabloid: {title: Tabloid, width: 279.4, height: 431.8}
a3: {title: A3, width: 297, height: 420}
