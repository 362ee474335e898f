extends: world-sear
family: sandwich
title: "[{cuisine}-Style ]{portion} Burgers[ with {roots:1}]"
sides: []
slots:
  portion: {amount: 500 g}
  bun: {pick: [hamburger bun], optional: null, room: 1}
steps:
  - part: world-rub
  - {do: marinate, in: rub_bowl, add: portion, join: true, minutes: 15, unattended: true, say: "Add {add}, turn to coat and leave for {time:exact}."}
  - part: world-dip
  - part: world-trimmings
  - {do: sear, in: veg_pan, from: rub_bowl, add: portion, fat: pan_oil, to: plate, level: medium,
     say: "[{hot:if}Wipe out {vessel} and heat {fat} in it|Heat {fat} in {vessel}] over {level} heat. Cook {add} for {time:half} a side, until {until}."}
  - part: world-plate
