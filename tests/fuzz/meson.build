# Without -Dfuzz=true the targets are only compiled, so that they keep up with the code.
foreach name : ['alignments', 'calendars', 'csv', 'dates', 'dice', 'formats', 'names', 'systems']
  source = 'fuzz_' + name + '.c'
  if get_option('fuzz')
    executable('fuzz_' + name, source, 'fuzz.c', dependencies: core, link_args: '-fsanitize=fuzzer')
  else
    static_library('fuzz_' + name, source, 'fuzz.c', dependencies: core)
  endif
endforeach
