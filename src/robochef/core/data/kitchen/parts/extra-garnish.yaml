# What is ready to go over a savory dish just as it is.
served: "topped with {add}"
slots:
  extra_garnish:
    accept: [any soft_herb, any scallion, any hard_cheese, any crumbly_cheese, pickled onion, cooked bacon, bacon bit, crispy fried onion, crouton, pomegranate, avocado,
             sumac, "za'atar", dukkah, furikake, chaat masala, microgreen, hard-boiled egg, pickled radish, pickled ginger, sev, puffed rice, tortilla chip]
    room: 2
    amount: {avocado: 1, hard-boiled egg: 4, puffed rice, tortilla chip: 1 cup, default: 0.7-1 dose}
    each: true
    prep: {hard-boiled egg: peeled and halved, tortilla chip: crushed}
