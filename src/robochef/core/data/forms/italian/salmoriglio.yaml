extends: ladolemono
aka: [salmorigano, sicilian lemon sauce]
cuisines: [italian]
title: "{dried:if}{garlic:if}[{herbs:seed} |Sicilian ]Salmoriglio"
slots:
  herbs: {pick: [parsley], amount: {any woody_herb, tarragon: 1 1/2 tbsp, default: 1/3 cup}}
  garlic: {amount: {garlic: 2, default: 1 dose}}
  chile: {optional: 1}
  mustard: {optional: 0}
  sweet: {optional: 0}
  chopped: {optional: 0.6}
