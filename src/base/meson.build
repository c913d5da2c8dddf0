sources += files(
  'arena.c',
  'draft.c',
  'number.c',
)
