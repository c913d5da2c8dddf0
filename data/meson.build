embedded += custom_target(
  input: [
    'calendars/gregorian.calendar',
    'calendars/harptos.calendar',
    'calendars/greyhawk.calendar',
  ],
  output: 'calendars.c',
  command: [embed, '@OUTPUT@', 'EMBEDDED_CALENDARS', '@INPUT@'],
)
embedded += custom_target(
  input: ['demo.json', 'demo-small.json'],
  output: 'demo.c',
  command: [embed, '@OUTPUT@', 'EMBEDDED_DEMO', '@INPUT@'],
)
palette = files('palette.css')
embedded += custom_target(
  input: [palette, 'chronicle.css'],
  output: 'style.c',
  command: [embed, '@OUTPUT@', 'EMBEDDED_STYLE', '@INPUT@'],
)
embedded += custom_target(
  input: 'chronicle-secrets.css',
  output: 'secret_style.c',
  command: [embed, '@OUTPUT@', 'EMBEDDED_SECRET_STYLE', '@INPUT@'],
)

embedded += custom_target(
  input: [
    'systems/ose.system',
    'systems/bfrpg.system',
    'systems/acks.system',
    'systems/wwn.system',
    'systems/cairn.system',
    'systems/shadowdark.system',
    'systems/dnd5e.system',
  ],
  output: 'systems.c',
  command: [embed, '@OUTPUT@', 'EMBEDDED_SYSTEMS', '@INPUT@'],
)

embedded += custom_target(output: 'entities.c', command: [entities, '@OUTPUT@'])
