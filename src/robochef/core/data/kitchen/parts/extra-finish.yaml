# A last dash of something sharp, hot or fragrant.
start: last
slots:
  extra_finish:
    accept: [any citrus_juice, any zest, sherry vinegar, red wine vinegar, white wine vinegar, cider vinegar, balsamic vinegar, rice vinegar, balsamic glaze,
             any hot_sauce, any finishing_oil, pomegranate molasses, honey, maple syrup]
    room: 2
    amount: 0.6-0.8 dose
    each: true
steps:
  - {do: season, in: table, add: extra_finish, say: "[{add:=any zest:if}Finish|Drizzle] each serving with {add}.", join: true}
