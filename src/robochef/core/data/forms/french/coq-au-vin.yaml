extends: wine-braise
title: "[{protein:=chicken:if}Coq au Vin|{protein} Braised in {wine}]"
slots:
  protein: {pick: [bone-in chicken thigh, chicken leg], accept: [chicken thigh, chicken drumstick, chicken piece]}
