netloupe_tests(cli netloupe_io)
add_dependencies(tst_cli netloupe-cli)
