sources += files(
  'fight/check.c',
  'fight/force.c',
  'fight/play.c',
  'fight/set.c',
  'fortune.c',
  'service.c',
  'wages.c',
)
subdir('morale')
