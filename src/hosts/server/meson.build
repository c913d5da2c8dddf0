sources += files('answer.c', 'screen.c')

# The server is a program of its own, so that no other command pays to load its libraries.
screen_sources = files('main.c', 'relay.c', 'routes.c', 'site.c', 'welcome.c')

# The server picks each file's type by the list that it is in.
foreach symbol, pages : {
  'EMBEDDED_PAGES': files('pages/gm.html', 'pages/watch.html'),
  'EMBEDDED_SHEETS': files('pages/gm.css', 'pages/screen.css') + palette,
  'EMBEDDED_PICTURES': files('pages/shield.svg'),
  'EMBEDDED_SCRIPTS': files(
    'pages/battles.js',
    'pages/blocks.js',
    'pages/camp.js',
    'pages/dialog.js',
    'pages/dom.js',
    'pages/field.js',
    'pages/gm.js',
    'pages/orders.js',
    'pages/pieces.js',
    'pages/roster.js',
    'pages/story.js',
    'pages/table.js',
    'pages/watch.js',
    'pages/wire.js',
  ),
}
  screen_sources += custom_target(
    input: pages,
    output: symbol.to_lower() + '.c',
    command: [embed, '@OUTPUT@', symbol, '@INPUT@'],
  )
endforeach
