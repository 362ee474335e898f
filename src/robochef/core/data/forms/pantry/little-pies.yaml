extends: hand-pies
courses: [appetizer]
serves: 8
makes: "{16} little pies"
title: "{meat,seafood,ready,cured,veg,boiled,cheese,soft,onion:!any cured, any hard_cheese, any tomato:if}Little {meat,seafood,ready,cured,veg,boiled,cheese,soft,onion} Turnovers"
