# After world-base, for a dish with no broth: the vegetables cook in their own steam, and the sauces go in last.
slots:
  salt: salt
steps:
  - {do: layer, later: veg, minutes: 3, how: "covered, stirring often and adding a splash of water whenever the pan looks dry", until: "{done}", when: veg}
  - {do: layer_last, add: [tomato, beans, sauce, sweet, salt], minutes: {by: tomato, none: 1, default: 8}, finish: false, say: "Stir in {add}[{tomato,beans,sauce:if} and cook for {time:exact}]."}
