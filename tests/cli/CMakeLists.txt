netloupe_tests(cli netloupe_io netloupe_edit_support)
add_dependencies(tst_cli netloupe-cli)
