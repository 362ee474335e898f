extends: puttanesca
aka: [penne arrabbiata, pasta arrabbiata]
title: "{pasta} Arrabbiata"
slots:
  ready: null
  brine: null
  anchovy: null
  pasta: {pick: [penne, rigatoni]}
  chile: {optional: null, amount: 1.7 dose}
  cheese: {pick: [pecorino], optional: 1}
