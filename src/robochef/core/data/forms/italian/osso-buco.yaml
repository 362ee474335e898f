extends: cacciatore
aka: [ossobuco]
title: "Osso Buco"
slots:
  protein: {pick: [veal shank], accept: []}
  wine: {pick: [white wine]}
