# A garnish for a glass.
served: "garnished with {add}"
slots:
  extra_twist:
    accept: [any zest, mint, basil, rosemary, any berry, any sour_citrus, orange, cucumber, maraschino cherry, nutmeg]
    room: 2
    amount: {any zest: 1 tsp, nutmeg: 1 pinch, any berry: 1/4 cup, any sour_citrus, orange, cucumber: 1/2, default: 0.4 dose}
    each: true
    prep: {any sour_citrus, orange, cucumber: thinly sliced}
