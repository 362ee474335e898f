extends: ragu
aka: [spaghetti bolognese, spag bol]
title: "{pasta} [with {protein:=any lentil} ]Bolognese"
slots:
  protein: {pick: [ground beef], accept: [ground pork, ground veal]}
  pasta: {pick: [tagliatelle, spaghetti]}
