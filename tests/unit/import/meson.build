foreach name : ['battles', 'columns', 'dates', 'roster', 'rows', 'samples']
  test(
    'import_' + name,
    executable('test_' + name, 'test_' + name + '.c', 'reading.c', dependencies: unit),
    env: test_env,
    suite: 'import',
    timeout: 120,
  )
endforeach
