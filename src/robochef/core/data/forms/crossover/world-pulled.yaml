extends: world-stew
family: braise
title: "[{cuisine}-Style ]Shredded {slow}[{rolls:if} Sandwiches]"
slots:
  slow: {pick: [pork shoulder], optional: null}
  meat: null
  stock: {amount: 1/2 cup}
  flour: {optional: 0}
  soft: {optional: 0}
  veg: {optional: 0}
  rolls: {accept: [any bun], optional: 0, amount: 4, quiet: true}
steps:
  - part: world-base
  - part: world-sauce
  - {do: reduce, in: main_pan, minutes: 8, say: "Pull {slow:ref} into shreds with two forks and boil, uncovered, until the juices cling, {time}."}
  - part: world-last
  - {do: do, in: small_skillet, add: rolls, minutes: 3, say: "Split {add} and toast in {vessel}."}
  - {part: world-finish, how: "[{rolls:if}piled into {rolls:ref}]"}
