extends: moussaka
family: baked_pasta
aka: [greek lasagna]
title: "{protein} Pastitsio"
slots:
  base: {pick: [ziti, penne, bucatini], accept: [any short_pasta], room: 1, amount: 340 g, cut: "", size: 0.8, quiet: true}
  base_oil: null
