# Wine, juice, coffee or tea, boiled down to a syrup.
start: first
served: "drizzled with the syrup"
vessels: {syrup_pan: [a small saucepan, the small saucepan]}
slots:
  extra_syrup: {accept: [red wine, dessert wine, port, _bar_juice, coffee, espresso, tea, green tea], amount: {espresso: 1/2 cup, default: 1 cup}}
  syrup_sugar: {pick: [sugar], room: 0, amount: {by: extra_syrup, any juice: 3 tbsp, default: 1/3 cup}}
steps:
  - {do: reduce, in: syrup_pan, add: [extra_syrup, syrup_sugar], minutes: 10-12, say: "Boil {add} in {vessel} until reduced to a light syrup, {time}, and let it cool."}
