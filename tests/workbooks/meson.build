foreach name : ['workbooks', 'markdown', 'records']
  test('import_' + name, find_program(name + '.py'), args: muster, suite: 'import', timeout: 300,
       env: {'PYTHONDONTWRITEBYTECODE': '1'})
endforeach
