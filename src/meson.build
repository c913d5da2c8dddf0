sources = []
subdir('base')
subdir('model')
subdir('rules')
subdir('store')
subdir('import')
subdir('campaign')
subdir('view')
subdir('cli')

libraries = [glib, sqlite, jansson, libcsv, libedit, minizip]
core = declare_dependency(
  link_with: static_library('muster', sources, embedded, dependencies: libraries),
  include_directories: '.',
  dependencies: libraries,
)

muster = executable('muster', 'cli/main.c', dependencies: core, install: true)
