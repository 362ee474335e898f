# Plain mash, made while a stew finishes or to top a pie.
vessels: {mash_pot: [a large saucepan, the saucepan]}
slots:
  mash:
    pick: [yukon gold potato]
    accept: [potato, sweet potato, celery root, parsnip, rutabaga]
    reject: [baby potato]
    optional: 1
    room: 2
    amount: 900 g
    prep: peeled and cut into chunks
    size: 1.2
  mash_butter: {as: butter, amount: 3 tbsp, room: 0}
  mash_milk: {pick: [milk], optional: 1, amount: {by: mash, potato: 1/2 cup, default: 1/4 cup}}
steps:
  - {do: boil, in: mash_pot, add: mash, meanwhile: true, until: very tender,
     say: "Meanwhile, cover {add} with salted water in {vessel} and boil until {until}, {time}.",
     then: "Drain, let the steam escape for a minute, and mash with {mash_butter,mash_milk,salt}."}
