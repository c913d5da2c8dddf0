sources += files(
  'prompt/line.c',
  'prompt/play.c',
  'prompt/shorthand.c',
  'prompt/tab.c',
  'prompt/words.c',
  'terminal/muster.c',
  'terminal/unlisted.c',
)

sources += files(on_windows ? 'prompt/editor_windows.c' : 'prompt/editor_libedit.c')
terminal_main = files('terminal/main.c')
subdir('server')
