extends: cacciatore
aka: [ossobuco]
title: "[{protein:!veal} ]Osso Buco"
slots:
  protein: {pick: [veal shank], accept: [beef shank, lamb shank]}
  wine: {pick: [white wine]}
