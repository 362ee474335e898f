extends: ragu
aka: [greek spaghetti, greek meat sauce]
cuisines: [greek]
title: "Greek {pasta} with {spice:1}-Spiced {protein:1}"
slots:
  protein: {pick: [ground beef, ground lamb]}
  pasta: {pick: [spaghetti, bucatini]}
  bacon: {optional: 0}
  celery: {optional: 0}
  herb: {pick: [dried oregano]}
  spice: {pick: [cinnamon, allspice], accept: [ground clove, nutmeg, cumin], optional: null, count: 2, each: true, amount: {cinnamon: 3/4 tsp, default: 1/4 tsp}}
  milk: {optional: 0}
  cheese: {pick: [kefalotyri, feta], amount: {feta: 100 g, default: 50 g}}
  fresh: {pick: [parsley, mint], optional: 1}
