datadir = get_option('datadir')
install_data('muster.bash', rename: 'muster', install_dir: datadir / 'bash-completion/completions')
install_data('muster.zsh', rename: '_muster', install_dir: datadir / 'zsh/site-functions')
install_data('muster.fish', install_dir: datadir / 'fish/vendor_completions.d')

# The program writes its own man page, so a cross build that cannot run it goes without.
man_page = []
if meson.can_run_host_binaries()
  man_page = custom_target(
    'man',
    output: 'muster.1',
    command: [muster, 'manual', 'man'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
