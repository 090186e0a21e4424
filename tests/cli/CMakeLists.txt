netloupe_tests(cli netloupe_drawn netloupe_io_run netloupe_edit_support)
add_dependencies(tst_cli netloupe-cli)
target_compile_definitions(tst_cli PRIVATE $<$<BOOL:${NETLOUPE_SANITIZE}>:NETLOUPE_SANITIZE>)
