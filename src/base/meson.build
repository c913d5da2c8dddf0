sources += files(
  'arena.c',
  'draft.c',
  'file.c',
  'keyfile.c',
  'number.c',
  'platform.c',
  'text.c',
)
