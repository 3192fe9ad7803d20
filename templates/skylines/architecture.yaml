# What each part of the world builds, model-written. Where faiths are mixed, it is all civic.
#
# Editions keep the number of a style and of a landmark, so add new ones at the end of their lists.
# The first four landmarks are the grandest, and chief cities have first pick of them.
# `paints` are pairs of wall and roof, and without `grounds` a city stands on grass. It has the style
# of the nearest of all the `anchors`, which are latitude and longitude.

# These two are what a theme's `world` shows on cards, and the landmarks numbered 0 to 8.
desert:
  landmarks: palace of mars, pressure dome, ziggurat, rocket, saucer, pyramid, water globe, gate of mars, sunshades
  towers: &mars-towers bulb tower, obelisk, globe tower, silo, aerial
  houses: &mars-houses dome house, igloo, bulb house, step house
  paints: fffaee d2ad6c
  grounds: 53271c
earth:
  landmarks: cathedral, clock tower, church, castle, skyscraper, terminus, columned hall, belfry, town hall
  towers: steeple, watchtower, office, chimney, cupola
  houses: cottage, longhouse, step gable, town house
  paints: fffaec cc3d24

martian:
  landmarks: palace of mars, pressure dome, ziggurat, twin needles, rocket, saucer, pyramid, water globe, gate of mars, sunshades, observatory, ring station, hives, mooring mast, air plant, crystal
  towers: *mars-towers
  houses: *mars-houses
  paints: fffaee d2a552, fffaee 4f948a, f6dfb6 a8402a
  grounds: 53271c, 8a4529
storybook:
  landmarks: fairy castle, chateau, keep, twin spires, wizard tower, tree house, inn, beacon, hill castle, timber hall, gatehouse, windmill, stone bridge, observatory, tower house, guild houses, stave church, town gate
  towers: steeple, turret, watchtower, cupola
  houses: cottage, timber house, round house, step gable
  trees: oak, fir
  paints: fff6e0 c8432b, f3e6cf 3f63a8, fbe3b0 7a4a8f, e6e2d8 2f8577
british:
  landmarks: minster, clock tower, terminus, capitol, keep, parish church, mill, market hall, manor, college, crescent, station, stone bridge, tower house, church, timber hall, school, columned hall, gatehouse, brewery, inn, opera, water tower, terraces
  towers: steeple, chimney, turret, cupola
  houses: terrace, cottage, town house, longhouse
  trees: oak
  paints: f2dfb0 56627a, cf7a58 4a5568, fff8ea 5d6878, ddd6c6 a5482f
  anchors: 50.2 -5.3, 50.8 -3, 50.8 -1, 51.1 1.1, 52.6 1.3, 52.5 -2, 54.5 -2, 57 -4, 60.3 -1.3, 58 -7, 54.5 -7, 52.3 -8.5, -52 -59
nordic:
  landmarks: town hall, brick gable, opera, twin spires, wharf houses, stave church, church, station, gatehouse, water tower, barn, school, manor, meeting house, castle, mill, market hall
  towers: steeple, cupola, watchtower
  houses: frame house, longhouse, cottage, step gable
  trees: fir
  paints: c4503a 3f4654, fff8ea 4f9583, f3c961 8e3b2c, fff8ea b0432e
  anchors: 55.4 9.5, 55.5 12.5, 57 10, 56 15, 59 6, 59 17, 62 9, 64 20, 69 19, 70 29, 60.5 25, 61 27.5, 63 29, 66 27, 59 26, 57 24.5, 65 -19, 62 -7, 65 -50
western european:
  landmarks: minster, opera, chateau, terminus, belfry, guild houses, market hall, gatehouse, church, windmill, station, stone bridge, timber hall, baroque palace, clock tower, water tower, keep, twin spires
  towers: steeple, cupola, watchtower
  houses: town house, step gable, cottage, timber house
  trees: oak, cypress
  paints: f8ecd0 55658a, fff8ea 475569, d98a66 4d566b, f3dca8 b04a30
  anchors: 48.3 -3.5, 49.3 -1, 50.7 2, 49 2.5, 47 0, 44.8 0, 46 3.5, 46.3 5.7, 48.5 5.7, 50.7 4.8, 52 5.3, 53 6, 52.2 6.5, 51.3 5.7
central european:
  landmarks: twin domes, baroque palace, twin spires, opera, onion church, timber hall, hill castle, town gate, town hall, guild houses, gatehouse, station, brick gable, church, stone bridge, castle, market hall, farmhouse, water tower, manor, brewery, terminus, keep, school
  towers: steeple, cupola, watchtower, bulb tower
  houses: timber house, step gable, cottage, town house
  trees: fir, oak
  paints: fff8ea c8432b, f7d98a a8402c, fff8ea 3f8f7c, f5c9b4 59637a
  anchors: 53.5 8.5, 54.6 9.4, 52.4 7.4, 50.9 6.4, 53 22.8, 54 10.5, 53.7 14, 51.3 7.2, 49.5 7.7, 47.2 7.8, 46.8 9.5, 47 11.5, 46.6 14.5, 45.8 16.5, 49 12, 51 12, 50 16, 54 18.5, 52 21.5, 54.7 23.5, 50 21.5, 47.3 20, 46.5 23.5
mediterranean:
  landmarks: cathedral, palazzo, arena, opera, campanile, hill town, bell gable, aqueduct, keep, stone bridge, belfry, fort, station, market hall, cabildo, columned hall, town gate, hacienda
  towers: watchtower, cupola, turret
  houses: villa, town house, flat house
  trees: cypress, stone pine
  paints: fff8ea d0592f, f6d58a b94a2c, f2bd98 a8452e, f3e4c4 c96a3a
  anchors: 42.8 -7.5, 42.7 -2.5, 39 -8.5, 37.2 -8, 36.3 -5.6, 37 -2.5, 38.3 -0.8, 40 -4, 41.8 2, 43.5 4, 43.8 7, 45.2 8.5, 45.6 11.5, 45.2 13.8, 43.6 16, 43 12, 40.5 9, 39.2 9, 39.6 3, 41 15, 40.2 18, 37.7 13, 37 15, 35.9 14.4, 28.3 -16, 32.7 -17, 38 -27
greek:
  landmarks: temple, domed basilica, opera, clock tower, bell gable, windmill, hill town, fort, arcade house, stone bridge, konak, campanile, keep, aqueduct, market hall, station
  towers: cupola, turret, watchtower
  houses: flat house, domed house, villa
  trees: cypress, stone pine
  paints: ffffff 2f6fc0, fff8ea cf5b32, f3dfb2 b9502f
  anchors: 39.5 20.3, 40.4 22.3, 40.9 24.5, 40.8 25.8, 38 23, 37 22, 37 25.3, 35.3 24.5, 39.2 26.2, 38.3 26, 36.3 28, 36.9 27, 34.9 33
balkan:
  landmarks: opera, clock tower, keep, terminus, konak, stone bridge, hill castle, fort, hill town, market hall, town gate, station, arcade house, columned hall, aqueduct, school
  towers: watchtower, turret, cupola
  houses: jetty house, villa, longhouse
  trees: cypress, oak, fir
  paints: fff8ea c4502e, f3d9a0 9c4630, e4dccb 6a5a55
  anchors: 44.3 18, 44.3 20.7, 42.5 19.7, 40.8 19.9, 41.8 21.7, 42.4 24, 42.8 27, 41.9 25.5, 46.3 27, 44.5 25.5, 42 43, 41.5 45, 40 44.7
eastern european:
  landmarks: five domes, tent tower, opera, baroque palace, log church, belfry, onion church, station, columned hall, water tower, gatehouse, domed basilica, mill, market hall, radio tower, town hall, fort
  towers: bulb tower, steeple, cupola
  houses: frame house, cottage, town house
  trees: fir, oak
  paints: fff8ea 33886c, f6d987 3d7d6a, c9603f 356f60, d3e8ee 3766b0
  anchors: 60 30.5, 62 34, 68 34, 57.3 29, 54 27.5, 53.6 24.5, 52 58, 52.3 25, 49.7 25, 47 28.5, 50 31, 45.5 34, 45 40, 49 38, 56 38, 48 45, 54 48, 62 48, 56 60, 55 73, 54 85, 53 104, 52 114, 65 80, 62 130, 50.5 129, 48.5 136, 43.5 132.5, 47.5 143, 55 159
middle eastern:
  landmarks: mosque, tiled portal, city gate, square tower, kasbah, bazaar, wind towers, tall houses, arcade house, fort, clock tower, station, stone bridge, radio tower, konak, aqueduct
  towers: minaret, wind tower, turret
  houses: flat house, domed house
  trees: palm, cypress
  paints: f5dfae 2b9aa0, fff8ea 2f8a68, e5b07c 9e5234, fbeccb 3568b5
  grounds: d2a55e, c48d52, 7e9c4a
  anchors: 35.5 -5.6, 34.5 -2, 31 -8, 27 -12.5, 20 -13, 36.3 3, 36.5 9.5, 28 3, 32 13, 31.5 22, 30.5 31, 24 33, 16 32, 41.2 28, 41.4 26.9, 39.9 26.7, 38.8 43.5, 40.6 46.8, 34.2 70.2, 27.2 33.3, 50.3 53, 52 76, 38.6 27.4, 37.1 28.4, 37.2 32, 40.5 34, 39.5 41, 36 38, 33 44, 30 38, 22 41, 15 45, 25 50, 22 57, 38 46.5, 40.3 48.5, 35 52, 29 58, 37 60, 34.5 67, 40 66, 42 73, 48 62, 49 72, 43.5 77, 39 78
levantine:
  landmarks: city gate, clock tower, tower block, keep, arcade house, bazaar, fort, hill town, aqueduct, station, stone bridge, tall houses, market hall, water tower, assembly, arena
  towers: turret, watchtower, slab
  houses: flat house, domed house, villa
  trees: cypress, palm, stone pine
  paints: f5e3b8 c25a35, fff8ea 3c8a9a, e9c995 9a5b3c
  grounds: d2a55e, 94a050
  anchors: 31.5 35, 30 35, 32.7 35.3, 34 35.8
south asian:
  landmarks: domed palace, screen palace, four towers, terminus, hill fort, great gate, victory tower, pavilion, haveli, clock tower, station, veranda house, fort, bazaar, capitol, college, market hall
  towers: kiosk, turret, cupola
  houses: flat house, domed house, veranda, shophouse
  trees: palm, oak
  paints: eda088 fff1dc, fff8ea d98a2b, f3cf82 b5482f, cf6f4e f6e2bd
  anchors: 33.5 73, 34 71.7, 26.6 83.5, 25.8 88.7, 30 71, 25.5 68, 31 76, 27 76, 26.5 81, 26 86, 26 91, 26.5 94, 23 91, 22 87, 22 72, 20 79, 15 75, 16 81, 10 78, 7 81, 4 73
himalayan:
  landmarks: dzong, tiered roof, pagoda, clock tower, hill fort, tall houses, konak, stone bridge, fort, market hall, drum tower, school, haveli, veranda house
  towers: slim pagoda, watchtower
  houses: flat house, jetty house, chalet
  trees: fir
  paints: fff8ea 9c3a2b, cf7a58 5a4a44, f3dfb2 b5792c
  anchors: 34.2 77.6, 29 82.5, 28 85, 27.5 89.8, 30 91, 31 97
east asian:
  landmarks: gate tower, tiered castle, great hall, tower block, pagoda, drum tower, tea house, moon bridge, storehouses, radio tower, station, shophouse row, clock tower, assembly, terminus, mill
  towers: slim pagoda, slab, office
  houses: tiled house, shophouse
  trees: stone pine, oak, fir
  paints: fff8ea 4a566e, d2553c 3b5f58, f3e2bd 3d8572, d2553c e2a93b
  anchors: 43.5 142.5, 39 141, 35.5 137, 33 131, 26.3 127.8, 36.5 128, 40 126.5, 43.5 129, 47 130, 48.5 125, 47.5 106, 44 88, 40 116, 37 103, 31 119, 30 105, 25 102, 23.3 108, 23 114, 19.5 110, 23.5 121
south-east asian:
  landmarks: spired hall, tower block, capitol, tiered roof, horned house, shophouse row, long stilts, veranda house, clock tower, station, market hall, fort, tea house, radio tower, assembly, school
  towers: slim pagoda, cupola, slab
  houses: stilt house, shophouse, veranda
  trees: palm
  paints: fff8ea cf5430, f5d27e 9a4530, c99562 5c4638, d5ece0 2f8468
  anchors: 22 96, 17 96, 19.5 100.5, 21 105.5, 16 107, 14 101, 11 106, 7 100, 2 102, -4 104, -7 110, 2 113, -3 120, -9 122, 8 124, 15 121, 18 121, -4 138
african:
  landmarks: assembly, tower block, clock tower, terminus, earthen hall, veranda house, round hall, market hall, station, stone tower, fort, school, radio tower, water tower, painted houses, steel bridge
  towers: slab, watchtower, tank
  houses: veranda, flat house, round house, storefront
  trees: acacia, palm
  paints: e6a868 8e4a2c, fff8ea c4502e, f6d682 2f8570, f3e2c4 4673a8
  grounds: b9683e, 7e9c4a, bba650
  anchors: 14.5 -15.5, 15 -4, 7 -8, 7 2, 14 8, 5 10, 12 18, 8 30, 13 38.5, 8 44, 0 36, -4 18, -8 35, -13 15, -16 30, -20 47, -23 17, -27 29, -33 21, -20 57, 16 -24
latin american:
  landmarks: colonial church, opera, cabildo, capitol, bell gable, painted houses, hacienda, bandstand, fort, station, market hall, clock tower, aqueduct, cathedral, veranda house, campanile, tower block
  towers: cupola, watchtower, slab
  houses: villa, flat house, shophouse
  trees: palm, oak
  paints: fff8ea c9512e, f7cd62 b5432c, f0a79a 8e4534, b9e0dc c05a34
  anchors: 32.2 -116.7, 32 -115, 30.3 -110.5, 31.2 -106.7, 28 -102, 26 -100, 25.2 -98, 24 -109, 20 -101, 20 -89, 14 -88, 22.5 -82, 21 -77, 18.5 -70, 14 -61, 8 -75, 5 -58, -3 -78, -5 -40, -14 -72, -15 -52, -24 -47, -33 -68, -35 -58, -45 -70, -53 -70
north american:
  landmarks: skyscraper, capitol, tower block, terminus, courthouse, main street, meeting house, grain elevator, barn, tank town, steel bridge, mill, station, college, school, columned hall, clock tower, bandstand
  towers: office, slab, tank, steeple
  houses: frame house, storefront, veranda, town house
  trees: oak, fir
  paints: c96a4c 4c566a, fff8ea 3f7f70, f1dfb6 a8432f, fff8ea 56627a
  anchors: 33 -117, 33.3 -115, 32.3 -111, 32.3 -106.3, 30 -101, 28.3 -98.7, 27 -97.7, 30 -91, 25.5 -80.5, 33 -82, 41 -74, 46 -64, 48 -55, 43 -85, 39 -100, 38 -121, 48 -122, 52 -105, 50 -75, 62 -145, 64 -70
australasian:
  landmarks: clock tower, tower block, terminus, steel bridge, veranda house, main street, courthouse, woolshed, station, tank town, college, columned hall, school, bandstand, grain elevator, parish church, radio tower
  towers: office, tank, steeple
  houses: veranda, storefront, frame house
  trees: oak, stone pine
  paints: fff8ea b8452f, f0d7a0 4b8570, cf7d5a 5b6678, e6e0d2 4b6488
  anchors: -13 131, -18 123, -32 117, -25 134, -17 145, -28 152, -36 145, -42 147, -37 175, -45 170
pacific:
  landmarks: assembly, clock tower, veranda house, courthouse, long stilts, round hall, market hall, school, main street, bandstand, radio tower, tank town
  towers: tank, watchtower
  houses: stilt house, veranda, round house
  trees: palm
  paints: fff8ea c4502e, d5a56c 77553a, d5ece0 3576a8
  anchors: -7 146, -9 160, -20 167, -18 178, -14 -172, -17 -150, 21 -157, 13 145, 7 165
