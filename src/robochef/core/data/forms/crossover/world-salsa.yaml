extends: world-salad
family: salsa
title: "[{cuisine}-Style ]{raw,soft,boiled,ready} Relish"
courses: [sauce, appetizer]
serves: 6
salt: 0.8
sides: []
slots:
  portion: null
  starch: null
  cured: null
  leaves: null
  raw: {cut: finely diced}
  soft: {cut: {pomegranate, blueberry: "", default: finely diced}}
  roasted: {cut: {corn: "", default: diced}}
  onion: {optional: 1}
  cheese: {optional: 0}
  topping: {optional: 0}
  dress_oil: {amount: 1 tbsp}
