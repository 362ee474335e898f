extends: cottage-pie
aka: ["shepherd's pie"]
slots:
  protein: {pick: [ground lamb], accept: [ground beef, canned lentil]}
