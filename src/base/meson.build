sources += files(
  'arena.c',
  'draft.c',
  'file.c',
  'number.c',
  'platform.c',
  'text.c',
)
