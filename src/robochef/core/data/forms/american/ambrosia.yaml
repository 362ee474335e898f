family: fruit_salad
aka: [fluff, watergate salad]
courses: [dessert]
cuisines: [american]
title: "[{mix:=pistachio pudding mix:if}Watergate Salad|{fruit} Ambrosia]"
serves: 6
slots:
  fruit: {pick: [canned pineapple, mandarin], accept: [crushed pineapple, pineapple, canned peach, canned pear, grape, strawberry, blueberry, banana, apple, orange, cherry, mango], count: 2, room: 4, star: true, each: true, amount: 280 g}
  whip: {pick: [whipped topping, whipped cream], star: true, quiet: true, amount: 170 g}
  tang: {pick: [sour cream], accept: [cottage cheese, greek yogurt, yogurt, cream cheese, flavored yogurt], optional: 1, amount: {cottage cheese: 1 1/2 cup, default: 1/2 cup}, quiet: true}
  mix: {accept: [pudding mix, pistachio pudding mix, flavored gelatin], reject: [chocolate pudding mix], optional: 0, amount: 85 g, quiet: true}
  marshmallows: {pick: [marshmallow], optional: 1, amount: 75 g, quiet: true}
  coconut: {pick: [sweetened coconut], accept: [any coconut], optional: 1, amount: 1/2 cup, quiet: true}
  top: {pick: [pecan, maraschino cherry], accept: [walnut, pistachio, sliced almond], exact: true, optional: 0.7, room: 2, amount: 1/3 cup}
steps:
  - {do: drain, in: colander, add: fruit, to: null, join: false, work: 10, say: "Leave {add} in {vessel} for 10 minutes, so that no loose juice remains."}
  - {do: mix, work: 3, say: "[Beat {tang,mix} in {vessel} to loosen, then fold in {whip}|Put {whip} in {vessel}]."}
  - {do: fold, in: bowl, from: colander, add: [fruit, marshmallows, coconut]}
  - {do: chill, minutes: {by: fruit, banana: 30, default: 120}}
  - {do: serve, add: top, how: cold, join: true}
