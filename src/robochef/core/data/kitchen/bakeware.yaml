# Pans by kind, with the area of each size in square inches. A scaled dish moves to the size that keeps its depth.
round: {name: round cake pan, short: pan, sizes: {6-inch: 28, 7-inch: 38, 8-inch: 50, 9-inch: 64, 10-inch: 79}}
springform: {name: springform pan, short: pan, sizes: {6-inch: 28, 7-inch: 38, 8-inch: 50, 9-inch: 64, 10-inch: 79}}
square: {name: baking pan, short: pan, sizes: {8-by-4-inch: 32, 9-by-5-inch: 45, 8-inch square: 64, 9-inch square: 81, 9-by-13-inch: 117}}
dish: {name: baking dish, short: dish, sizes: {5-by-7-inch: 35, 8-inch square: 64, 7-by-11-inch: 77, 9-by-13-inch: 117}}
loaf: {name: loaf pan, short: pan, sizes: {6-by-3-inch: 18, 8-by-4-inch: 34, 9-by-5-inch: 45}}
pie: {name: pie dish, short: dish, sizes: {6-inch: 28, 7-inch: 38, 9-inch: 64, 10-inch: 79}}
tart: {name: tart pan, short: pan, sizes: {6-inch: 28, 8-inch: 50, 9-inch: 64, 11-inch: 95}}
skillet: {name: ovenproof nonstick skillet, short: skillet, sizes: {8-inch: 45, 10-inch: 79, 12-inch: 113}}
