# Eggs that are fried already, for a dish that isn't made of eggs.
served: "topped with {add}"
slots:
  extra_fried_egg: {accept: [fried egg], amount: 4}
