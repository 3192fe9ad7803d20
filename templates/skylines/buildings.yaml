# The buildings and trees of skylines, model-written. Each is a type, and none is a portrait.
# One stands on (0, 0), and the tallest are about 100 high. Its parts go from back to front:
#
#     [paint] shape numbers... [at X | both X]
#
# The shapes and their numbers are in generator/games/barrakesh/print/buildings.py. In place of a
# shape, a part may name another building, with a scale.

# Mars
palace of mars: onion 25 42 100, tiers 27 30 17 42, arch 3 16 0 22 4.5
pressure dome: peak 3.5 68 98, dome 41 17 61, box 6 58 68, box 44 0 17, arch 5 16 0 12 4, arch 3 19 27 41 3.5
ziggurat: peak 15 70 96, tiers 43 19 32 37 21 55 11 70, arch 1 0 0 15 6, arch 3 17 23 33, arch 2 15 41 51
rocket: roof side 0 10 15 12 28 0 27 22 13 42, roof side 11.5 72 7 87 0 102, side 8 8 13 28 15 46 14 60 11.5 72, eye 57 5.5, eye 39 4
saucer: peak 3 84 104, dome 22 71 87, side 19 0 10 16 7 36 9 52 32 62 32 71, arch 5 12 63.5 69.5, arch 1 0 0 15 5
pyramid: peak 16 60 92, box 48 0 60 16, arch 1 0 0 24 7, eye 42 5
water globe: peak 3 84 103, dome 26 41 86 -60, side 24 0 14 34 19 36 19 43, arch 1 0 0 26 7
gate of mars: peak 3 82 100, dome 19 64 84, side 31 0 25 54 31 56 31 64, arch 1 0 0 44 13
sunshades: roof side 19 73 4 84 0 103, peak 27 50 61 9, peak 35 24 36 13, box 9 61 73, box 13 36 50, box 17 0 24, arch 2 14 0 18 4, arch 1 0 38 48 4
twin needles: box 24 48 57, box 24 22 29, box 11 0 70 6 both 24, onion 10 70 102 both 24, arch 1 0 0 16 4 both 24, arch 3 9 50 55 2
observatory: roof box 4 60 98 6 at 12, dome 29 38 76, tiers 38 14 31 38, dark box 4 42 74, arch 4 14 19 32, arch 1 0 0 11 6
ring station: dome 30 38 98 -90, pale dome 20 48 88 -90, side 30 0 12 22 7 46, gold dome 8 60 76 -90, arch 1 0 0 14 6
hives: dome 18 0 56 both 29, wall dome 25 0 84, peak 3 82 102, band 17 34 48, band 11 62, arch 1 0 0 22 7, eye 26 4 both 33
mooring mast: lattice 17 0 72 4, roof side 5 68 28 72 42 82 28 93 5 97, box 11 63 70, pane 4 12 81 85 3, box 26 0 14, arch 3 14 0 10
air plant: box 9 0 84 5 both 18, peak 12 84 96 6 both 18, box 7 0 62 4, dome 38 16 44, box 42 0 16, eye 29 6, arch 5 15 0 11
crystal: roof side 8 0 13 52 0 70 both 26, side 13 0 20 74 0 104, point 1 0 0 30 7, eye 58 6
bulb tower: onion 10 60 88, tiers 7 44 11 50 6 60, arch 1 0 24 38
obelisk: peak 6 62 86, box 11 0 62 6, arch 1 0 36 50 2.5
globe tower: peak 2 72 88, dome 12 52 74 -60, box 8 0 54 4
silo: dome 11 56 70, tiers 10 50 13 56, band 6 30 41
aerial: peak 5 70 88, peak 11 58 64 5, peak 14 44 51 5, box 5 0 70
dome house: dome 17 12 30, box 18 0 12, arch 2 14 0 9
igloo: peak 3 25 40, wall dome 19 0 27, arch 1 0 0 14 5
bulb house: onion 12 20 45, box 14 0 20, arch 2 12 4 15
step house: dome 8 29 37, tiers 18 16 11 29, arch 3 10 3 12 2.5

# Towers
steeple: peak 12 56 88, box 9 0 56, arch 1 0 38 51
watchtower: peak 13 66 77, tiers 9 52 12 66, arch 2 10 54 63 2.3
office: roof box 4 68 76, tiers 13 56 8 68, band 8 28 38 48
chimney: roof box 7.5 68 76, box 8 0 68 5, band 5 58
cupola: peak 3 66 84, dome 11 54 68, box 10 0 54, eye 43 4.5
turret: box 9 0 52, teeth 12 52 63, arch 1 0 34 45 2.5
minaret: peak 5 80 102, tiers 5 56 8 61 4 80
wind tower: box 9 0 66, box 11 66 70, pane 3 5 46 62 1.2
kiosk: box 9 0 50 7, pane 2 7 39 48 2, peak 13 50 54 8, onion 9 54 74
slim pagoda: box 7 0 64, eave 17 22 31 7, eave 15 41 50 7, eave 13 60 72, peak 1.5 70 86
slab: box 13 0 74, grid 3 7 10 68 6
tank: lattice 12 0 50 8, box 13 50 68, peak 15 68 78

# Houses
cottage: peak 18 20 39, box 14 0 20, arch 2 12 5 15 2.7
longhouse: peak 22 17 30 13, box 19 0 17, arch 3 11 4 13 2.5
step gable: tiers 15 24 10 31 5 38, arch 2 12 7 19 2.7
town house: peak 15 28 38 9, box 13 0 28, grid 2 11 6 24 2
terrace: box 3 28 39 both 12, peak 22 21 33 19, box 20 0 21, grid 4 9 3 18 2
timber house: peak 18 24 46, box 14 0 24, timber 14 9 24 2, pane 1 0 0 8 3
chalet: side 17 0 17 20 0 30, gable 23 18 33, roof box 19 9 13, pane 3 10 15 20 2.3, pane 2 14 2 7 2.5
villa: peak 20 24 32 5, box 17 0 24, pane 3 10 15 21 2, arch 3 10 0 11
flat house: box 9 18 32 at -7, box 18 0 20, pane 1 0 24 29 2 at -7, arch 1 0 0 13 3.5 at 6, pane 1 0 9 15 2 at -8
domed house: dome 11 20 32, box 16 0 20, point 1 0 0 14 4, pane 2 20 10 15 1.7
jetty house: box 13 0 15, box 17 15 29, peak 22 29 38 4, pane 4 8 18 26 2, arch 1 0 0 11 3.5
tiled house: box 16 0 18, eave 24 17 31 12, pane 3 9 3 13 2.7
stilt house: dark box 1.3 0 11 both 11, box 15 10 22, eave 22 20 42 3, pane 2 12 13 19 2.5
shophouse: peak 17 30 38 12, box 15 0 30, arch 3 9 17 27 2.3, arch 2 14 0 12 5
round house: box 14 0 15, peak 20 14 36, arch 1 0 0 11 3.5
veranda: peak 15 20 31 6, box 19 0 16, pane 4 9 3 15 3.2, peak 23 15 21 15
storefront: tiers 16 28 9 34, pane 3 9 19 26 2, pane 2 14 0 11 5, peak 18 11 16 15
frame house: side 14 0 14 22 0 36, gable 18 19 39, grid 2 12 4 21 2

# Trees
oak: trunk box 2.5 0 16, leaf dome 16 12 40 -60
fir: trunk box 2 0 8, leaf side 15 7 7 22 11 22 4 36 7 36 0 54
cypress: leaf side 3 0 7 12 6 32 0 58
stone pine: trunk box 2 0 34 1.3, leaf dome 20 32 46 -15
acacia: trunk side 2 0 1.5 18 9 33, leaf side 12 31 25 34 19 40 6 43
palm: trunk box 2.4 0 44 1.2, fronds 44 20
cactus: leaf box 3.5 0 38, leaf box 11 13 18, leaf box 2.5 16 29 both 9

# Landmarks that many lands share
cathedral: peak 6 84 101, dome 23 46 75, box 5 72 84, tiers 30 28 20 46, arch 3 17 0 20 4.5, arch 3 11 32 42 2.5
clock tower: roof side 18 76 6 88 0 104, tiers 27 18 12 50 16 76, clock 63 9, arch 2 10 24 44 2.3, arch 1 0 0 14 5
church: peak 32 22 40 12, peak 15 58 104, side 27 0 27 22 12 34 12 58, arch 1 0 0 20 6, arch 1 0 39 53 4
castle: peak 20 70 100, side 30 0 27 36 32 38 32 52 22 52 22 45 14 45 14 70, arch 1 0 0 26 9, arch 1 0 50 64 3.5
skyscraper: roof side 9 76 3 87 0 105, tiers 26 34 19 60 12 76, arch 3 10 38 56 2.2, arch 4 11 6 29 2.2, arch 1 0 62 72 2.5
terminus: peak 10 76 95, box 7 60 76, dome 42 28 70, wall dome 35 28 63, box 42 0 28, arch 3 23 0 23 7.5, clock 43 9
columned hall: peak 3 66 88, peak 42 46 70, tiers 39 7 34 46, arch 5 13 9 40 3.4
belfry: peak 3 84 102, dome 13 72 86, peak 22 50 57 12, peak 29 26 34 18, box 12 57 72, box 18 34 50, box 24 0 26, arch 3 14 0 19 4, arch 2 14 36 47, arch 1 0 58 69 4
town hall: onion 13 68 102, peak 36 32 50 24, tiers 32 32 10 68, arch 4 14 8 24 3.4, clock 57 6
station: peak 38 26 40 32 at -9, box 36 0 26 at -9, arch 4 13 0 19 4 at -14, box 11 0 70 at 28, peak 14 70 88 at 28, clock 58 7 at 28, arch 1 0 26 42 at 28
mill: box 6 0 92 4 at 32, roof box 5.5 88 94 at 32, peak 35 48 60 28 at -10, box 33 0 48 at -10, grid 5 12 6 44 3 at -10
market hall: peak 7 66 84, box 6 52 66, peak 44 28 56 14, box 39 0 28, arch 4 19 0 22 6.5, clock 42 6
water tower: box 15 0 54 11, side 11 50 21 60 21 76, peak 25 76 98, arch 3 12 63 72 2.5, arch 1 0 0 16 5, arch 1 0 30 42 2.5
opera: dome 26 46 72, gold peak 3 70 88, box 43 0 38, box 28 0 46, wall peak 31 46 58, arch 4 13 22 40 3.5, arch 4 13 0 16 3.5, pane 1 0 14 30 2.5 both 36
capitol: peak 2.5 84 102, dome 17 62 87, box 19 34 62, pane 5 7 46 58 1.7, box 47 0 30, box 22 0 32, peak 25 32 44, pane 4 10 4 28 2.6, grid 2 9 5 26 2 both 35
gatehouse: box 22 0 46, peak 22 46 58 18, box 12 0 60 both 27, peak 15 60 92 both 27, arch 1 0 0 30 10, arch 1 0 40 51 both 27
keep: box 24 0 66, teeth 26 66 77, box 44 0 24, teeth 44 24 33, turret 0.8 both 38, arch 1 0 0 19 7, arch 2 20 44 58, flag 76 100
stone bridge: box 11 30 66, peak 15 66 84, arch 1 0 46 59 4, side 52 0 52 26 0 38, arch 1 0 0 28 17, arch 2 72 0 18 9
windmill: box 21 0 58 12, dome 14 58 74, arch 1 0 0 16 5, pane 1 0 28 36 2.5, sails 62 42
tower block: roof box 14 0 62 at -30, box 17 0 94, grid 3 10 8 88 7, roof box 9 94 100, box 14 0 46 at 30, grid 2 11 6 42 3 at 31
radio tower: peak 2 80 106, box 8 0 66 3.5, roof side 4 60 17 68 17 75 4 84, pane 4 7 69 74 2, box 32 0 18, pane 5 11 5 13 3.5
college: peak 46 28 40 42, box 44 0 28, box 13 0 64, teeth 14 64 72, peak 3 70 88 both 11, point 1 0 0 22 7, clock 48 7, point 2 12 8 22 both 29
school: peak 44 24 40 34, box 40 0 24, side 14 0 14 40 0 54, gable 18 37 57, box 5 55 66, peak 8 66 80, clock 36 6, pane 2 11 7 18 3 both 27, arch 1 0 0 18 6
fort: box 36 0 36, teeth 36 36 44, box 14 0 52 11 both 33, teeth 13 52 61 both 33, arch 1 0 0 26 9, pane 1 0 30 40 2 both 33, flag 43 84

# Europe
minster: peak 16 50 70, box 16 0 50, box 12 0 80 both 25, teeth 13 80 87 both 25, peak 2.5 85 100 both 35, peak 2.5 85 100 both 15, point 2 10 56 74 2.5 both 25, point 1 0 16 42 4 both 25, point 1 0 26 48 7, point 1 0 0 20 6
twin spires: peak 14 44 62, box 14 0 44, box 11 0 58 both 22, peak 12 58 106 both 22, point 1 0 34 53 4 both 22, eye 34 7, point 3 22 0 22 5
twin domes: peak 14 42 62, box 14 0 42, box 11 0 72 both 22, onion 13 72 102 both 22, clock 62 5 both 22, arch 1 0 28 48 3.5 both 22, arch 1 0 0 24 7
parish church: peak 30 24 44 27 at 14, box 28 0 24 at 14, point 3 14 6 20 at 18, box 14 0 68 at -24, teeth 15 68 77 at -24, point 2 11 50 63 2.5 at -24, clock 36 6 at -24, point 1 0 0 18 5 at -24
onion church: peak 28 28 52 20 at 14, box 26 0 28 at 14, arch 3 13 9 23 at 17, box 11 0 66 at -22, onion 14 66 102 at -22, clock 54 6 at -22, arch 1 0 0 18 5 at -22
manor: box 3.5 44 66 both 13, peak 44 34 52 38, box 42 0 34, side 12 0 12 40 0 58 both 30, grid 2 10 7 36 2 both 30, pane 3 10 21 30 2.5, arch 1 0 0 16 5
tower house: box 21 0 62, steps 18 62 88, box 6 50 70 both 22, peak 8 70 90 both 22, grid 2 16 24 60 3, arch 1 0 0 15 5
crescent: box 3 52 64 both 30, box 3 52 64 both 10, peak 46 44 56 42, box 45 0 44, wall peak 17 44 58, grid 7 12 18 40 2, arch 7 12 0 13
timber hall: peak 5 84 102, peak 34 50 88, box 28 20 50, box 24 0 20, timber 28 20 35 4, timber 28 35 50 4, arch 3 15 0 16 5, clock 62 6
guild houses: roof box 14 0 44 both 30, roof steps 14 44 66 both 30, box 16 0 58, steps 16 58 88, grid 2 13 20 56 3, eye 67 3.5, arch 1 0 0 14 5, pale grid 2 11 8 42 3 both 31
brick gable: box 32 0 42, steps 32 42 90, point 5 11 26 44 2.7, point 3 11 50 64 2.5, eye 73 3.5, point 3 19 0 20 6
hill castle: box 10 20 78 at 18, peak 13 78 104 at 18, peak 21 58 76 15 at -12, box 19 20 58 at -12, box 6 20 50 at -35, peak 8 50 70 at -35, grid 3 10 36 54 2 at -11, arch 1 0 60 71 at 18, leaf side 56 0 44 18 30 27 0 30
baroque palace: gold peak 2.5 72 88, dome 16 52 75, peak 48 32 44 42, box 46 0 32, box 16 0 52, grid 3 9 5 29 2 both 32, arch 3 9 30 45 2.5, arch 1 0 0 20 6
chateau: peak 28 38 66 18, box 28 0 38, box 10 0 50 both 35, peak 13 50 88 both 35, grid 3 14 7 35 2, pale pane 2 18 43 53 3, arch 1 0 28 42 both 35
town gate: box 40 0 22, peak 42 22 30 38, box 17 0 66, peak 21 66 94 4, arch 1 0 0 26 9, clock 50 8, pane 2 56 9 15 2
farmhouse: box 3.5 50 70 at 18, side 38 0 38 42 0 62, gable 48 38 66, roof box 41 19 27, pane 4 17 29 39 3.5, pane 2 12 44 51 2.5, arch 1 0 0 16 5, pane 2 46 6 14 4
brewery: box 4.5 0 88 3 at -36, box 15 0 54 at 24, peak 17 54 80 4 at 24, box 4 80 88 at 24, peak 27 32 48 22 at -12, box 25 0 32 at -12, arch 3 14 0 24 4 at -14, grid 2 12 10 48 3 at 25
terraces: terrace 1.15 both 24, box 3.5 60 76 both 18, peak 32 50 66 28, box 29 36 50, pane 4 13 39 47 2.7
stave church: box 30 0 18, peak 40 16 34 20, box 19 34 43, peak 28 42 60 9, box 9 60 69, peak 15 68 102, arch 1 0 0 14 5, pane 3 10 36 41 1.7
wharf houses: side 15 0 15 44 0 66 both 31, gable 18 41 69 both 31, roof side 16 0 16 56 0 82, pale gable 19 53 85, pale grid 2 13 8 56 3, grid 2 12 8 44 3 both 31
campanile: side 26 0 26 30 15 35 15 46 0 55 at -14, gable 19 44 58 at -14, eye 37 5 at -14, arch 1 0 0 21 6 at -14, box 10 0 80 at 25, peak 12 80 102 at 25, arch 2 8 64 76 2.3 at 25, pane 1 0 28 48 1.7 at 25
palazzo: box 7 40 76 at 10, teeth 11 76 88 at 10, peak 5 86 102 at 10, box 33 0 44, teeth 36 44 56, arch 5 12 27 39 2.7, point 3 20 0 19 6, clock 66 4.5 at 10
arena: box 47 0 40, box 30 40 58 at -17, roof box 48 19 22, arch 6 15 0 16 4.5, arch 6 15 24 37 4, arch 4 14 43 54 3.5 at -17
aqueduct: box 54 0 62, roof box 55 60 65, arch 4 26 0 36 9, arch 8 13 43 57 4
hill town: box 8 40 84 at 4, peak 10 84 98 at 4, arch 1 0 70 80 at 4, box 26 0 54, peak 28 54 61 22, pane 4 12 42 50 2, villa 1.15 both 24
temple: tiers 46 5 42 10 38 48, pane 6 12.4 10 44 3.4, peak 44 50 70, wall peak 34 52 66, box 42 46 52
domed basilica: gold peak 2 74 88, dome 17 58 76, box 16 40 58, arch 4 8 46 55 2, dome 13 28 42 both 28, box 40 0 28, side 17 0 17 34 0 44, arch 1 0 0 22 6, arch 1 0 9 21 both 29
bell gable: side 32 0 32 34 20 40 17 62 9 66 8 78 0 86, arch 2 15 45 59 4, arch 1 0 66 77 3.3, roof arch 1 0 0 26 9, eye 22 3.5 both 21
konak: box 28 0 26, box 37 26 50, peak 45 50 66 10, box 10 62 72, peak 15 72 82, pane 6 11 31 45 3, arch 1 0 0 20 7, pane 2 36 10 18 2.5
five domes: box 7 40 56 both 25, onion 11 56 82 both 25, box 10 40 66, gold onion 16 66 104, box 34 0 42, arch 3 21 22 37 3.5, arch 1 0 0 17 6, arch 2 8 50 62 1.7
tent tower: box 44 0 24, teeth 44 24 32, tiers 17 44 12 60, teeth 19 40 49, peak 14 60 98, gold dome 3 96 103 -90, arch 1 0 0 24 8, clock 54 5
log church: gold onion 8 82 104, peak 18 46 86 3, box 16 0 46, peak 16 22 38 4 both 26, box 13 0 22 both 26, band 15 26 33 40, arch 1 0 0 17 5, pane 1 0 8 16 2.5 both 28

# North Africa, and western and central Asia
mosque: minaret both 40, gold peak 2 68 82, dome 24 40 70, box 25 28 40, dome 10 26 38 both 22, box 34 0 27, point 3 19 0 21 6, arch 5 9 31 38 1.7
tiled portal: onion 20 54 96, box 46 0 32, box 24 0 62, roof point 1 0 0 55 17, point 1 0 0 40 10, point 1 0 6 25 5 both 35
square tower: gold dome 6 90 100, box 6 76 90, box 14 0 72, teeth 15 72 79, roof box 14 60 66, point 2 11 42 56, box 42 0 22, peak 44 22 29 38, point 5 15 0 17 4.5
kasbah: box 16 0 70 13, teeth 14 70 78, box 34 0 38, box 12 0 54 9 both 33, teeth 10 54 62 both 33, point 1 0 0 26 9, pane 3 7 52 62 1.4, pane 1 0 36 45 1.6 both 33
bazaar: dome 13 28 45 both 31, dome 19 38 64, gold peak 2 62 76, box 47 0 28, box 19 0 39, point 1 0 0 31 11, point 2 13 0 20 4.5 both 33
wind towers: wind tower 1.15 at -22, wind tower 0.85 at 26, dome 13 30 44 at 2, box 40 0 30, point 4 18 0 21 5.5
tall houses: box 13 0 58 12 at -28, box 13 0 68 12 at 28, box 16 0 88 14, pale band 14 84 60 36, grid 2 12 14 82 5, grid 2 10 12 52 3 at -29, grid 2 10 12 62 4 at 29
city gate: box 46 0 34, teeth 46 34 42, box 25 0 58, teeth 26 58 68, roof point 1 0 0 50 18, point 1 0 0 42 12, pane 2 72 14 24 2
arcade house: peak 42 50 68 14, box 37 0 50, point 3 13 27 45 4.5, roof box 24 22 26, pane 2 56 29 42 3, arch 4 18 0 18 5.5

# South Asia
domed palace: kiosk 0.95 both 38, gold peak 2 88 102, onion 20 52 94, box 31 0 40, box 17 0 53, peak 22 50 55 16, point 1 0 0 34 9, point 2 46 6 26 4.5
screen palace: dome 7 34 46 both 37, dome 8 54 67 both 22, dome 11 74 92, tiers 45 34 30 54 13 74, point 7 12 4 16, point 7 12 20 31, point 4 14 38 50, point 2 11 58 70
four towers: box 30 0 52, roof box 30 40 44, kiosk 1.3 both 29, point 1 0 0 36 14, point 4 9 45 51 2
hill fort: kiosk 1.2, box 34 10 52, teeth 34 52 59, kiosk 0.95 both 32, point 3 13 34 47, leaf side 58 0 46 20 30 27 0 29
great gate: dome 8 62 76 both 20, dome 8 62 76, box 46 0 32, teeth 46 32 39, box 29 0 56, peak 33 56 62 28, roof point 1 0 0 49 17, point 1 0 0 40 11
victory tower: onion 8 88 104, box 17 0 88 7, roof box 19 24 29, roof box 16 47 52, roof box 13 68 73, point 1 0 0 17 5, point 1 0 33 43 2.5, point 1 0 56 65 2.3
pavilion: gold peak 2 70 84, dome 30 42 72, box 38 0 40, peak 47 36 45 30, point 3 23 8 33 8, box 44 0 8
haveli: dome 9 62 76 both 23, box 33 0 58, peak 38 56 63 31, roof box 35 27 31, point 5 12 35 51 3.3, point 1 0 0 23 8, point 2 44 8 21 3.5
dzong: gold eave 14 76 88, box 9 66 77, eave 28 62 70 10, box 22 30 63 19, box 44 0 38 40, roof box 41 30 35, eave 49 37 45 30, pane 3 11 49 58 2.5, pane 5 15 16 26 2.5

# East and South-East Asia
pagoda: gold peak 2 86 106, box 17 0 82 9, eave 33 18 28 14, eave 29 38 48 12, eave 25 58 68 10, eave 21 77 90, pane 1 0 0 14 5, pane 2 10 30 36 2, pane 2 9 50 56 2
gate tower: box 46 0 30 43, arch 1 0 0 23 9, box 28 30 46, pane 5 10 32 42 3, eave 42 44 55 22, box 21 55 65, pane 4 9 56 62 2.5, eave 34 63 82 16
tiered castle: roof box 38 0 20 30, box 28 20 38, eave 38 36 46 20, box 20 46 58, eave 30 56 66 13, box 13 66 78, eave 23 76 92 8, pane 4 12 25 32 2, pane 3 11 48 54 2, pane 2 10 68 74 2
great hall: tiers 48 6 42 11 35 34, pane 5 13 12 30 4, eave 50 32 44 28, box 27 44 51, eave 42 49 72 22
drum tower: box 27 0 40 22, arch 1 0 0 24 8, box 17 40 60, pane 3 10 44 56 3, eave 33 58 84 2, gold dome 3.5 83 91 -90
tea house: box 30 0 26, pane 4 13 4 20 4.5, eave 42 24 35 24, box 23 35 52, eye 43 5 both 10, eave 35 50 70 14
moon bridge: box 13 34 54, pane 2 12 36 50 4, eave 26 52 74 2, side 54 0 54 12 28 30 0 36, arch 1 0 0 27 19, arch 2 72 0 13 6
storehouses: tiled house 1.1 both 27, side 18 0 18 50 0 62, gable 25 46 68, roof box 18 0 16, pane 2 14 30 41 3
spired hall: gold bell 11 66 106, box 34 0 28, pane 5 12 4 23 3.3, eave 47 26 42 26, eave 34 41 56 16, eave 22 55 68 9
horned house: dark box 1.5 0 14 both 28, dark box 1.5 0 14 both 10, box 33 12 36 37, roof side 40 34 52 74 34 54 22 52 26 88 10 66 0 63, pane 5 13 18 30 3
tiered roof: box 32 0 22, pane 4 15 0 18 5, peak 47 20 38 20, peak 31 41 57 12, box 12 56 61, peak 19 60 88, box 19 37 42
shophouse row: shophouse 1.25 both 31, roof side 17 0 17 52 9 56 6 66 0 69, pale arch 3 10 30 48 2.8, arch 2 15 0 20 5.5
long stilts: stilt house 1.1 both 30, stilt house 1.9

# Africa and the Americas
earthen hall: side 10 0 7 60 0 74 both 30, side 14 0 9 74 0 92, box 42 0 38, teeth 42 38 46, pane 3 5 54 57 1 both 30, pane 3 7 62 65 1.2, arch 1 0 0 24 6, pane 6 13 28 32 1.3
stone tower: box 18 0 74 10 at 10, box 48 0 30 46, roof box 46 23 27, pane 1 0 0 19 5 at -16, pane 4 6 64 68 1.3 at 10
veranda house: peak 7 72 84, box 6 60 72, peak 46 46 62 24, box 40 0 46, pane 6 13 27 43 4.5, roof box 43 21 26, arch 6 13 0 18 4.5
round hall: round house 1.1 both 33, box 27 0 30, peak 38 28 74, band 26 22, arch 1 0 0 18 6
assembly: box 13 0 80 at -22, grid 2 10 34 74 4 at -22, roof box 18 80 86 at -22, dome 24 28 54 at 18, box 46 0 28, pane 7 12 5 23 2.7
colonial church: side 18 0 18 44 9 50 0 60, tiers 12 48 10 70 both 28, dome 10 70 84 both 28, gold peak 1.7 83 95 both 28, arch 1 0 53 66 4 both 28, eye 38 5, arch 1 0 0 25 8, pane 1 0 20 32 2.3 both 28
cabildo: peak 48 40 49 44, box 46 0 40, tiers 11 60 9 74, dome 9 74 87, clock 52 6, arch 1 0 62 71, arch 7 13 0 16 4, arch 7 13 22 36 4
bandstand: gold peak 2 70 84, bell 38 44 74, box 30 0 44, arch 4 15 14 41 5.5, tiers 36 7 33 13
painted houses: gold box 17 0 66 at 6, pane 2 13 50 61 3 at 6, roof box 16 0 46 at -29, pale grid 2 13 8 42 2 at -29, box 19 0 36 at 22, peak 22 36 44 15 at 22, arch 3 11 6 28 at 22
hacienda: peak 49 26 38 42, box 46 0 26, side 14 0 14 44 8 48 6 58 0 62, arch 1 0 42 54 3.3, arch 1 0 0 26 8, arch 2 14 0 19 5 both 31
courthouse: gold peak 2 84 98, dome 10 72 86, box 10 44 72, clock 61 6.5, peak 42 38 50 28, box 39 0 38, wall peak 21 38 52, pane 4 9 4 34 2.3, grid 1 0 6 34 2 both 30
main street: storefront 1.3 both 30, roof tiers 17 58 19 63, pale grid 3 10 24 55 2, pane 2 15 0 16 5.5
grain elevator: side 15 0 15 62 8 70 8 84 0 92 at -18, gable 11 82 95 at -18, box 9 0 50 at 8, box 9 0 50 at 27, dome 9 50 59 at 8, dome 9 50 59 at 27, band 9 50 at -18, pane 1 0 0 16 6 at -18
meeting house: peak 7 72 106, tiers 10 58 7 72, side 27 0 27 32 0 50, gable 32 29 53, arch 1 0 60 70, clock 36 5, arch 3 16 0 23 4
barn: box 10 0 64 at 32, dome 10 64 76 at 32, roof side 30 0 30 30 21 50 0 62 at -10, pale pane 1 0 0 24 13 at -10, timber 13 0 24 1 at -10, pale pane 1 0 36 46 4 at -10
tank town: tank 1.25 at 22, storefront 1.3 at -20
steel bridge: roof side 0 70 18 66 34 52 44 26 38 26 29 47 15 58 0 62, timber 24 28 54 4, box 56 22 28, box 8 0 48 6 both 43, arch 1 0 0 14 3 both 43
woolshed: peak 16 44 56 10, box 12 36 45, peak 48 20 40 26, box 43 0 20, pane 5 16 4 16 4.5

# Storybook
fairy castle: box 8 0 72, peak 11 72 100, box 7 0 54 both 19, peak 10 54 80 both 19, box 32 0 32, teeth 32 32 40, box 8 0 38 both 37, peak 11 38 64 both 37, point 1 0 0 24 8, point 1 0 54 66
wizard tower: box 14 0 56 9, side 9 52 17 60 17 72, bell 24 72 106, box 5 28 46 at 17, peak 8 46 62 at 17, eye 65 3.5 both 7, point 1 0 0 18 5, point 1 0 32 44
tree house: trunk side 18 0 8 14 7 50, leaf dome 42 48 96 -30, box 18 44 62, bell 25 62 86, eye 53 3.5 both 8, arch 1 0 0 17 4.5
inn: box 4 50 80 at 20, roof side 43 34 38 54 24 68 0 70, box 36 0 36, timber 36 17 35 5, arch 1 0 0 15 5, pane 2 44 5 12 4, pale arch 2 28 42 55 4
beacon: gold onion 11 76 104, box 19 0 66 11, teeth 17 66 78, arch 1 0 0 17 5, arch 1 0 38 52
