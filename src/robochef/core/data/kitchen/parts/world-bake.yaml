# Tops what is in the baking dish with world-finish's cheese and crumbs, and bakes it.
slots:
  salt: salt
steps:
  - {do: do, in: pan, add: [melting, crumb], join: true, work: 2,
     say: "[Cover with {melting}. ][Mix {crumb} with {crumb_oil}[{crumb_oil:=any butter, ghee:if}, melted,] and scatter on top.|Scatter {crumb} on top.]"}
  - {do: bake, in: pan, oven: 400, minutes: 18-20, until: bubbling and golden}
  - {do: rest, minutes: 5, what: it, verb: stand, join: true}
