# Citrus juice, at the table.
served: "sprinkled with {add}"
slots:
  extra_squeeze: {accept: [any citrus_juice], quiet: true, amount: 1 1/2 tbsp}
