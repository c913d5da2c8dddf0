foreach name : ['calendar', 'date_text', 'form', 'name', 'number', 'words']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: unit),
    env: test_env,
    suite: 'model',
  )
endforeach
